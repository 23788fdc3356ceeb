"""Model-written inference problems. Each line is: answer, premises, `=>`, hypothesis."""

import re

import pytest

from amphibol.english import infer, iter_readings
from amphibol.logic import Not, entails

# These need no axioms: `entails` on the preferred readings decides them.
BY_LOGIC = """
yes Every man is mortal. Socrates is a man. => Socrates is mortal.
yes All cats purr. Tom is a cat. => Tom purrs.
unknown Some cats purr. Tom is a cat. => Tom purrs.
no No fish flies. Nemo is a fish. => Nemo flies.
yes Every dog barks. => Every black dog barks.
unknown Every black dog barks. => Every dog barks.
yes A black dog barked loudly. => A dog barked.
unknown A dog barked. => A dog barked loudly.
yes No dog barked. => No black dog barked loudly.
yes Not every student passed. => Some student did not pass.
no Not all birds fly. => Every bird flies.
yes Brutus stabbed Caesar in the forum with a knife. => Brutus stabbed Caesar with a knife.
unknown Brutus stabbed Caesar. => Caesar stabbed Brutus.
yes The cat was chased by a dog. => A dog chased the cat.
yes A dog chased the cat. => The cat was chased.
yes The window was broken. => Someone broke the window.
yes Bob broke the window. => The window was broken.
yes Ann gave Bob a book. => A book was given to Bob by Ann.
yes Bob was given a book by Ann. => Ann gave a book to Bob.
yes John loves Mary. => Someone loves Mary.
yes Everyone sleeps. => John sleeps.
no Nobody left. => Mary left.
no John did not leave. => John left.
no John never smokes. => John smokes.
yes John did not run. => John did not run quickly.
unknown John did not run quickly. => John did not run.
no Ann doesn't own any car. => Ann owns a red car.
yes Any student can vote. Ann is a student. => Ann can vote.
yes John and Mary left. => Mary left.
unknown John or Mary left. => Mary left.
yes John or Mary left. John did not leave. => Mary left.
no Neither John nor Mary left. => Mary left.
yes Ann sang and danced. => Ann danced.
yes Ann bought a pen and a book. => Ann bought a book.
yes Ann sang but Bob slept. => Bob slept.
no Ann did not sing or dance. => Ann danced.
yes Ann wrote and published a book. => Ann published a book.
yes Every man and woman voted. Ann is a woman. => Ann voted.
yes Ann is tall and happy. => Ann is happy.
yes Ann is not a doctor but a nurse. => Ann is a nurse.
yes Ann bought a car, and Bob did too. => Bob bought a car.
yes Ann is rich, and so is Bob. => Bob is rich.
no Ann can swim but Bob cannot. => Bob can swim.
yes If it rains, the street is wet. It rains. => The street is wet.
unknown If it rains, the street is wet. => It rains.
unknown If it rains, the street is wet. The street is wet. => It rains.
yes If John sings, Mary dances. Mary does not dance. => John does not sing.
yes Mary leaves unless John calls. John does not call. => Mary leaves.
yes The alarm sounds only if the door opens. The alarm sounds. => The door opens.
yes If a farmer owns a donkey, he beats it. Pedro is a farmer. Pedro owns a donkey. => Pedro beats a donkey.
yes Every farmer who owns a donkey feeds it. A farmer owns a donkey. => A farmer feeds a donkey.
yes Every man loves his mother. John is a man. => John loves his mother.
yes Ann admires herself. => Ann admires Ann.
unknown Ann admires her. => Ann admires Ann.
yes Every student who studies passes. Ann is a student. Ann studies. => Ann passes.
unknown Every student who studies passes. Ann is a student. => Ann passes.
yes The book that Mary read is long. => Mary read a book.
yes The man Mary talked to left. => Mary talked to a man.
yes A woman whose dog barked left. => A dog barked.
yes Ann likes the city where Bob lives. => Bob lives in a city.
yes A letter written by Ann arrived. => Ann wrote a letter.
yes Ann, a doctor, lives in New York. => A doctor lives in New York.
yes A barking dog woke Ann. => A dog barked.
yes The dog barked. => A dog barked.
unknown A dog barked. => The dog barked.
yes The king is bald. Louis is a king. => Louis is bald.
yes John's dog barked. => John has a dog.
yes The capital of Italy is Rome. => Rome is Italy's capital.
yes I want to visit the capital of Italy. The capital of Italy is Rome. => I want to visit Rome.
yes There is a dog in the garden. => A dog is in the garden.
no There are no dogs in the garden. => A black dog is in the garden.
yes Some students smoke. => There are students who smoke.
yes The book is on the table. => There is a book on a table.
yes Dogs bark. Rex is a dog. => Rex barks.
unknown Ann saw dogs. Rex is a dog. => Ann saw Rex.
yes The students passed. Ann is a student. => Ann passed.
yes Only students passed. Ann passed. => Ann is a student.
yes Only Ann passed. Bob passed. => Bob is Ann.
yes Three dogs barked. => At least two dogs barked.
unknown Two dogs barked. => Three dogs barked.
yes Ten students passed. => Five students passed.
yes At least 200 tall students passed. => More than nine students passed.
no At most two dogs barked. => Three dogs barked.
no Fewer than five dogs barked. => Twenty dogs barked.
yes At most three dogs barked. => At most ten black dogs barked loudly.
unknown At most ten black dogs barked. => At most ten dogs barked.
yes Exactly two dogs barked. => At most two dogs barked.
unknown Exactly two dogs barked. => Exactly two black dogs barked.
no Exactly one dog barked. => Two dogs barked.
yes One of the pumps failed. => A pump failed.
yes The pump delivered 90 litres of water. => The pump delivered at least 90 litres.
yes Most dogs bark loudly. => Most dogs bark.
yes Most dogs bark. => Some dogs bark.
unknown Most dogs bark. => Most black dogs bark.
unknown Most black dogs bark. => Most dogs bark.
unknown Most dogs bark. => All dogs bark.
yes Most nurses swim. Every nurse who swims is fit. => Most nurses are fit.
yes Few dogs bark. => Few dogs bark loudly.
unknown Few dogs bark loudly. => Few dogs bark.
no Few dogs bark. => Many dogs bark.
yes Many dogs bark loudly. => Many dogs bark.
yes Several black dogs barked loudly. => Several dogs barked.
yes A few dogs barked. => At least two dogs barked.
yes Both pumps failed quickly. => Both pumps failed.
yes Both pumps failed. => Two pumps failed.
yes Neither pump failed. => Neither pump failed quickly.
no Neither pump failed. => One of the pumps failed.
unknown John may leave. => John leaves.
unknown John must leave. => John leaves.
unknown John will leave. => John left.
yes John must leave quickly. => John has to leave.
yes John must leave. => John may leave.
unknown John may leave. => John must leave.
no John must not leave. => John is allowed to leave.
no Ann cannot swim. => Ann is able to swim.
yes Every student must take a course. Ann is a student. => Ann must take a course.
unknown John wants to leave. => John leaves.
unknown John tried to open the door. => John opened the door.
yes John managed to open the door. => John opened the door.
no John failed to open the door. => John opened the door.
unknown John persuaded Mary to leave. => John left.
yes John forced Mary to leave. => Mary left.
unknown John believes that Mary left. => Mary left.
unknown John said that a unicorn slept. => There is a unicorn.
yes John knows that Mary left. => Mary left.
yes John does not know that Mary left. => Mary left.
unknown John denied that Mary ran fast. => John denied that Mary ran.
unknown John seeks a unicorn. => There is a unicorn.
unknown John almost fell. => John fell.
unknown John probably left. => John left.
yes It is true that Ann left. => Ann left.
no It is not the case that Ann left. => Ann left.
yes Ann left because Bob arrived. => Bob arrived.
unknown Ann left because Bob arrived. => Bob arrived because Ann left.
unknown Ann went to Rome to buy a car. => Ann bought a car.
no Ann left without a coat. => Nobody left.
yes Ann and Bob love each other. Ann is not Bob. => Bob loves Ann.
yes A dog bit a man. => A man was bitten by a dog.
yes Fido barks. => Something barks.
yes Every Swede is a Scandinavian. Olaf is a Swede. => Olaf is a Scandinavian.
yes Many dogs bark. => There are many dogs that bark.
yes Few pilots are from Spain. => There are few pilots from Spain.
unknown It seems that John left. => John left.
unknown Ann left, Bob said. => Ann left.
yes Ann owns a red car. => Ann owns something red.
yes Ann drank red wine. => Ann drank wine.
unknown Ann drank red wine. => Ann drank something red.
unknown Bob is a former owner of the shop. => Bob is an owner of the shop.
no This is a fake gun. => This is a gun.
unknown Bob is an alleged thief. => Bob is a thief.
yes Dumbo is a small elephant. => Dumbo is an elephant.
unknown Dumbo is a small elephant. Every elephant is an animal. => Dumbo is a small animal.
unknown Ann ate a hot dog. => Ann ate a dog.
yes A black cat slept. => A cat slept.
yes Ann is very happy. => Ann is happy.
unknown The tank is almost empty. => The tank is empty.
unknown John kicked the bucket. => John kicked something.
unknown John spilled the beans. => There are beans.
yes John kicked the bucket of water. => John kicked a bucket.
unknown Ann cooks. => There is a cook.
no Ann is taller than Bob. => Bob is taller than Ann.
no Ann runs faster than Bob. => Bob runs faster than Ann.
yes Ann is two years older than Bob. => Ann is older than Bob.
yes Ann is a better singer than Bob. => Ann is a singer.
no Ann is no taller than Bob. => Ann is much taller than Bob.
unknown The size must be at most 512 bytes. => The size is at most 512 bytes.
yes Ann is in Rome or Paris. Ann is not in Rome. => Ann is in Paris.
unknown Tom stands between Ann and Bob. Tom stands between Carl and Dora. => Tom stands between Ann and Carl.
unknown Ann mixed the oil and the water. => Ann mixed the oil.
unknown The students surrounded the house. Ann is a student. => Ann surrounded the house.
unknown Ann and Bob are a couple. => Ann is a couple.
unknown The names of the students are short. => Every student has a name.
unknown Upon receipt of a command, the system shall stop. => The system shall stop.
yes In the event of a fire, the door shall open. There is a fire. => The door shall open.
unknown Assuming that Bob left, Ann won. => Ann won.
unknown The command shall be rejected and a message generated. => A message was generated.
yes If a file does not exist, Ann leaves. No file exists. => Ann leaves.
yes Ann left, so Bob cried. => Bob cried.
unknown Ann left to find a job. => Ann found a job.
unknown Ann stopped to smoke. => Ann smoked.
no Ann prevented Bob from leaving. => Bob left.
unknown Ann talked about leaving. => Ann left.
unknown Ann knows whether Bob left. => Bob left.
unknown The lock prevents a fire. => There is a fire.
no Ann lacks a car. => Ann has a car.
unknown The tank is free of water. => There is water.
unknown The server optionally sends a header. => The server sends a header.
unknown Ann hardly ever smokes. => Ann smokes.
unknown Ann may have left. => Ann is allowed to leave.
unknown Ann has a stone lion. => Ann has a lion.
unknown Ann owns a black and white cat. => Ann owns a black cat.
yes The book that Ann wrote and sold is long. => Ann sold a book.
yes The system shall create and mount a disk. => The system shall create a disk.
unknown Ann must win and call her mother. => Ann must win her mother.
yes After eating, Ann decided to leave. => Ann ate.
yes Ann left two days ago. => Ann left.
unknown The pump polls the sensor every 5 seconds. => The pump polls the sensor every 2 seconds.
yes Ann restarted the user specified task. => Ann restarted a task.
"""
WITH_BACKGROUND = """
yes I want to visit the capital of Italy. The capital of Italy is Rome. => Do I want to visit Rome?
no Rome is the capital of Italy. => Is Milan the capital of Italy?
yes A poodle barked. => A dog barked.
unknown A dog barked. => A poodle barked.
no No animal slept. => A cat slept.
yes Ann must buy a poodle. => Ann must buy a dog.
yes Ann lives in Rome. => Ann lives in a city.
no The towel is wet. => The towel is dry.
no Dumbo is a small animal. => Dumbo is a large animal.
yes A teacher left. => Someone left.
unknown A stone fell. => Someone fell.
yes John kicked the bucket. => John died.
yes Every dog barks. => Some dog barks.
no No dog barks. => Every dog barks.
yes Every dog barks. => Most dogs bark.
no Most dogs bark. => Most dogs do not bark.
yes Most nurses swim. Most nurses smoke. => Some nurse swims and smokes.
yes The black dog barked. => The dog barked.
unknown The dog barked. => The black dog barked.
unknown Ann is a doctor. => Ann is the doctor.
yes 350 people came. => More than 275 people came.
no At most 30 people came. => 45 people came.
yes The pump delivers 90 litres. => The pump delivers more than 75.5 litres.
no The pump delivers at most 50 litres and Ann drank 2 litres. => Nobody drank more than 1 litre.
yes Ann is a nurse. Bob is a nurse. => There are two nurses.
yes Cicero is Tully. Cicero spoke. => Tully spoke.
yes Ann is taller than Bob. Bob is taller than Carl. => Ann is taller than Carl.
yes Ann is taller than Bob. => Bob is shorter than Ann.
yes Ann bought a car. She sold it. => Ann sold a car.
yes Ann bought a car. Bob did too. => Bob bought a car.
yes John must leave. => John can leave.
unknown Ann was a doctor. => Ann is a doctor.
unknown Ann is not a doctor. => Ann was a doctor.
yes Every man is mortal. Socrates was a man. => Socrates was mortal.
unknown Ann was crossing the road. => Ann crossed the road.
unknown Trespassers will be prosecuted. => There are trespassers.
unknown Florence is a nurse. => Florence is a city.
yes Moby is a whale. => Is Moby a whale?
yes The count is greater than 5 and less than 10. => The count is at least 3.
no The size must be at most 512 bytes. => The size may be greater than 600 bytes.
yes Ann runs faster than Bob. Bob runs faster than Carl. => Ann runs faster than Carl.
"""


def problems(table):
    for line in table.strip().splitlines():
        answer, _, rest = line.partition(" ")
        yield pytest.param(*rest.split(" => "), answer, id=rest)


@pytest.mark.parametrize(("premises", "hypothesis", "answer"), list(problems(BY_LOGIC)))
def test_formulas_decide_without_axioms(premises, hypothesis, answer):
    facts = [next(iter_readings(sentence)) for sentence in re.split(r"(?<=\.) ", premises)]
    goal = next(iter_readings(hypothesis))
    assert (entails(facts, goal), entails(facts, Not(goal))) == (answer == "yes", answer == "no")


@pytest.mark.parametrize(("premises", "hypothesis", "answer"), list(problems(WITH_BACKGROUND)))
def test_infer(premises, hypothesis, answer):
    found = infer(premises, hypothesis)
    assert found.hypothesis is not None, found.reason
    assert found.answer == answer, found.reason


def test_what_has_no_formula_is_unknown_and_named():
    found = infer(["Ann knows who left."], "Someone left.")
    assert (found.answer, found.premises, found.hypothesis) == ("unknown", (), None)
    assert '"who"' in found.reason


def test_contradictory_premises_prove_nothing():
    found = infer(["Ann left.", "Ann did not leave."], "Bob sang.")
    assert (found.answer, found.reason) == ("unknown", "the premises contradict each other")
