"""The inflections of English, as written on the lexical level, and their regular suffixes."""

SINGULAR, PLURAL = "+N +Sg", "+N +Pl"
BASE, PRESENT, THIRD_SINGULAR = "+V +Base", "+V +Pres", "+V +3Sg"
PAST, PAST_PARTICIPLE, PRESENT_PARTICIPLE = "+V +Past", "+V +PastPart", "+V +PresPart"
ADJECTIVE, COMPARATIVE, SUPERLATIVE = "+Adj +Pos", "+Adj +Comp", "+Adj +Sup"
ADVERB, COMPARATIVE_ADVERB, SUPERLATIVE_ADVERB = "+Adv +Pos", "+Adv +Comp", "+Adv +Sup"

# By WordNet's part of speech. PRESENT is for "am" and "are": other verbs use their base form.
PARADIGMS = {
    "n": {SINGULAR: "", PLURAL: "s"},
    "v": {
        BASE: "",
        PRESENT: "",
        THIRD_SINGULAR: "s",
        PAST: "ed",
        PAST_PARTICIPLE: "ed",
        PRESENT_PARTICIPLE: "ing",
    },
    "a": {ADJECTIVE: "", COMPARATIVE: "er", SUPERLATIVE: "est"},
    "r": {ADVERB: "", COMPARATIVE_ADVERB: "er", SUPERLATIVE_ADVERB: "est"},
}
SUFFIX = {features: suffix for paradigm in PARADIGMS.values() for features, suffix in paradigm.items()}
POS = {features: pos for pos, paradigm in PARADIGMS.items() for features in paradigm}
