from seedcore.grid import Engine

# Written by python -m tooling.generate
_shared: Engine

editions = _shared.editions
offered = _shared.offered
form = _shared.form
admit = _shared.admit
layout = _shared.layout
generate = _shared.generate
count = _shared.count
solve = _shared.solve
count_block = _shared.count_block
solve_block = _shared.solve_block
grade = _shared.grade
search_time = _shared.search_time
steps = _shared.steps
hint = _shared.hint
coach = _shared.coach
survey = _shared.survey
check = _shared.check
candidates = _shared.candidates
# End of the generated part
