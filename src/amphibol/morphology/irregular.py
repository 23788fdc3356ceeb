"""The forms that rules cannot give and WordNet's exception lists do not label or lack.

An entry is a lemma and its forms. `/` separates variants, the preferred American one first, and `*`
is the form that the rules give.
"""

from amphibol.morphology import features

REGULAR = "*"

# Past, and past participle if it differs. Verbs made with `PREFIXES` need no entry.
_PASTS = """
abide */abode, arise arose arisen, awake awoke/* awoken/*, babysit babysat, backslide backslid,
be was/were been, bear bore borne/born, beat beat beaten/beat, become became become,
befall befell befallen, beget begot/begat begotten, begin began begun, behold beheld, bend bent,
bereave */bereft, beseech */besought, beset beset, bespeak bespoke bespoken, bet bet/*,
betake betook betaken, bethink bethought, bid bid/bade bid/bidden, bind bound, bite bit bitten/bit,
bleed bled, bless */blest, blow blew blown, break broke broken, breastfeed breastfed, breed bred,
bring brought, broadcast broadcast/*, browbeat browbeat browbeaten, build built, burn */burnt,
burst burst, bus */bussed, bust */bust, buy bought, cast cast, catch caught, chide */chid */chidden,
choose chose chosen, cleave */cleft/clove */cleft/cloven, cling clung, clothe */clad, come came come,
cost cost/*, creep crept, crosscut crosscut, cut cut, deal dealt, dig dug, dive */dove *, do did done,
draw drew drawn, dream */dreamt, drink drank drunk, drive drove driven, dwell dwelt/*, eat ate eaten,
fall fell fallen, feed fed, feel felt, fight fought, find found, fit */fit, flee fled, fling flung,
fly flew flown, forbear forbore forborne, forbid forbade/forbad forbidden, forecast forecast/*,
forget forgot forgotten, forgive forgave forgiven, forgo forwent forgone, forsake forsook forsaken,
forswear forswore forsworn, freeze froze frozen, gainsay gainsaid, get got gotten/got,
ghostwrite ghostwrote ghostwritten, gild */gilt, gird */girt, give gave given, go went gone,
grind ground, grow grew grown, hamstring hamstrung, handwrite handwrote handwritten, hang hung/*,
have had, hear heard, heave */hove, hew * hewn/*, hide hid hidden, hit hit, hold held, hurt hurt,
inlay inlaid, input input/*, inset inset, keep kept, kneel knelt/*, knit */knit, know knew known,
lay laid, lead led, lean */leant, leap */leapt, learn */learnt, leave left, lend lent, let let,
lie lay/* lain/*, light lit/*, lose lost, make made, mean meant, meet met, mow * */mown, offset offset,
outbid outbid, partake partook partaken, pay paid, plead */pled, proofread proofread, prove * proven/*,
put put, quit quit/*, read read, relay */relaid, rend rent, reprove *, retread *, retrofit *,
rid rid, ride rode ridden, ring rang/* rung/*, rise rose risen, run ran run, saw * */sawn, say said,
see saw seen, seek sought, sell sold, send sent, set set, sew * sewn/*, shake shook shaken,
shave * */shaven, shear * */shorn, shed shed, shine shone/*, shit shit/shat/*, shoe shod/*, shoot shot,
show * shown/*, shrink shrank/shrunk shrunk/shrunken, shut shut, sightsee sightsaw sightseen,
simulcast simulcast, sing sang sung, sink sank/sunk sunk/sunken, sit sat, slay slew/* slain,
sleep slept, slide slid, sling slung, slink slunk/*, slit slit, smell */smelt, smite smote smitten,
sneak */snuck, sow * sown/*, speak spoke spoken, spec specced, speed sped/*, spell */spelt,
spend spent, spill */spilt, spin spun, spit spat/spit, split split, spoil */spoilt, spread spread,
spring sprang/sprung sprung, stand stood, steal stole stolen, stick stuck, sting stung,
stink stank/stunk stunk, strew * strewn/*, stride strode stridden, strike struck struck/stricken,
string strung, strive strove/* striven/*, sublet sublet, subset */subset, swear swore sworn,
sweat */sweat, sweep swept, swell * swollen/*, swim swam swum, swing swung, take took taken,
teach taught, tear tore torn, telecast telecast, tell told, think thought, thrive */throve */thriven,
throw threw thrown, thrust thrust, tread trod/* trodden/trod, typecast typecast, typeset typeset,
typewrite typewrote typewritten, underlie underlay underlain, wake woke/* woken/*, waylay waylaid,
wear wore worn, weave wove/* woven/*, wed */wed, weep wept, wet */wet, win won, wind wound/*,
wring wrung, write wrote written
"""

_THIRD_SINGULARS = """
be is, bus */busses, do does, echo echoes, embargo embargoes, forgo forgoes, go goes, have has,
lasso */lassoes, stomach stomachs, torpedo torpedoes, veto vetoes, zero */zeroes
"""

_PRESENT_PARTICIPLES = """
age */ageing, be being, binge bingeing/*, bus */bussing, cue */cueing, eye */eying, glue */glueing,
queue */queueing, singe singeing, spec speccing, swinge swingeing, tinge tingeing/*
"""

_PLURALS = """
addendum addenda/*, alga algae, alumna alumnae, alumnus alumni, appendix appendices/*,
automaton automata/*, axis axes, bacillus bacilli, bacterium bacteria, buffalo buffalo/buffaloes,
bus */busses, cactus cacti/*, calf calves, cargo cargoes/*, child children, codex codices,
consortium consortia/*, corpus corpora/*, criterion criteria, curriculum curricula/*, czech czechs,
datum data, die dice/*, domino dominoes/*, echo echoes, elf elves, embargo embargoes, epoch epochs,
erratum errata, eunuch eunuchs, fish fish/*, foot feet, fungus fungi/*, gas */gasses, genus genera,
goose geese, half halves, hero heroes, hoof hooves/*, knife knives, larva larvae, leaf leaves,
life lives, loaf loaves, loch lochs, locus loci, louse lice, man men, matriarch matriarchs,
matrix matrices/*, maximum maxima/*, medium media/*, memorandum memoranda/*, millennium millennia/*,
minimum minima/*, monarch monarchs, mosquito mosquitoes/*, mouse mice, nucleus nuclei,
oligarch oligarchs, ovum ova, ox oxen, passerby passersby, patriarch patriarchs, person people/*,
phenomenon phenomena, phylum phyla, plus */plusses, potato potatoes, quantum quanta, radius radii/*,
scarf scarves/*, self selves, sheaf sheaves, shelf shelves, spectrum spectra/*, standby standbys,
stimulus stimuli, stomach stomachs, stratum strata, syllabus syllabi/*, tech techs, thief thieves,
tomato tomatoes, tooth teeth, tornado tornadoes/*, torpedo torpedoes, vertebra vertebrae/*,
vertex vertices/*, veto vetoes, volcano volcanoes/*, vortex vortices/*, wife wives, wolf wolves,
woman women, blouse *, caiman *, cayman *, doberman *, german *, human *, lowlife *, mongoose *,
ottoman *, roman *, shaman *, talisman *, walkman *, chairperson *, lens *, people people/*, summons *
"""

_UNCHANGED_PLURALS = """
aircraft barracks bison cattle chassis clothes cod corps crossroads data deer headquarters hovercraft
economics jeans means metadata moose offspring pants personnel physics police politics reindeer salmon
scissors series sheep shrimp spacecraft species swine trousers trout
"""

_ADJECTIVE_DEGREES = """
bad worse worst, far farther/further farthest/furthest, good better best, ill worse worst,
little less/* least/*, many more most, much more most, old */elder */eldest, shy */shyer */shyest,
sly slyer/* slyest/*, well better best, wry */wryer */wryest, common * *, handsome * *, pleasant * *,
polite * *, quiet * *, remote * *, severe * *, stupid * *
"""

# No other adverb takes a suffix.
_ADVERB_DEGREES = """
badly worse worst, close * *, deep * *, early * *, far farther/further farthest/furthest, fast * *,
hard * *, high * *, late * *, little less least, long * *, loud * *, low * *, much more most, near * *,
quick * *, slow * *, soon * *, well better best
"""

# "overwrite" inflects like "write", and "bookshelf" like "shelf".
PREFIXES = ("counter", "fore", "inter", "mis", "out", "over", "pre", "re", "un", "under", "up", "with")
COMPOUND_HEADS = (
    *("child", "fish", "foot", "goose", "knife", "leaf", "life", "louse"),
    *("man", "mouse", "person", "shelf", "tooth", "wife", "wolf"),
)


def _read(text: str, *columns: str) -> dict[tuple[str, str], tuple[str, ...]]:
    return {
        (lemma, column): tuple(forms[min(index, len(forms) - 1)].split("/"))
        for lemma, *forms in map(str.split, text.split(","))
        for index, column in enumerate(columns)
    }


IRREGULAR = {
    ("be", features.PRESENT): ("are", "am"),
    **_read(_PASTS, features.PAST, features.PAST_PARTICIPLE),
    **_read(_THIRD_SINGULARS, features.THIRD_SINGULAR),
    **_read(_PRESENT_PARTICIPLES, features.PRESENT_PARTICIPLE),
    **_read(_PLURALS, features.PLURAL),
    **{(noun, features.PLURAL): (noun,) for noun in _UNCHANGED_PLURALS.split()},
    **_read(_ADJECTIVE_DEGREES, features.COMPARATIVE, features.SUPERLATIVE),
    **_read(_ADVERB_DEGREES, features.COMPARATIVE_ADVERB, features.SUPERLATIVE_ADVERB),
}
