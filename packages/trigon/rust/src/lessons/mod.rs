//! How the coach tells a step: from the triples of a triangle's sum, through what rules each out.
//!
//! The reasons are worked out afresh, since a lesson may have done more than the step that it told.

mod account;

use seedcore::bits::ones;
use seedcore::coach::{Sentence, Told, narrate, refute};
use seedcore::ladder::up_to;
use seedcore::{Arg, Deduce, Mark, Step};

use crate::figure::{side_name, spelled};
use crate::position::Position;
use crate::series::{Digits, Sum, sorted};
use crate::shape::{Side, sides};
use crate::techniques::LADDER;
use account::Triangle;

/// The step as a lesson, unless earlier ones have left it nothing to do.
pub fn tell(position: &Position, mut step: Step) -> Option<Told> {
    if position.dead() {
        return Some(dead_end(position));
    }
    let shape = &position.figure.shape;
    step.places
        .retain(|mark| position.is_open(shape.side(mark.cell)));
    step.removes.retain(|&mark| position.allows(mark));
    let mark = *step.removes.first().or(step.places.first())?;
    let at = shape.side(mark.cell);
    Some(match step.phrase {
        "contradiction" | "pencilled step" | "pencilled step: settles" => {
            step.places.clear();
            supposition(position, step, mark)
        }
        "only combination: cross off" => cross_off(named(position, &step, "triangle")[0], step),
        "only place" | "subset in a sum: hidden" => {
            hidden(&named(position, &step, "members"), step)
        }
        "subset in a sum: naked" => naked(&named(position, &step, "members"), step),
        _ => edge(position, at),
    })
}

/// The mistake of a player who has crossed off a triangle's true digits. Writing them ends it.
pub fn wrongly_crossed_off(position: &Position, triangle: usize, digits: Digits) -> Option<Step> {
    let open = sides(triangle)
        .into_iter()
        .filter(|&at| position.is_open(at));
    let marks = open.flat_map(|at| position.digit_marks(at, 1 << digits[at.side]));
    let mut step = position.figure.about("mistake: crossed off", triangle);
    step.technique = "mistake";
    for (name, digit) in ["left", "right", "flat"].into_iter().zip(digits) {
        step = step.arg(name, usize::from(digit));
    }
    let step = step.arg("triple", spelled([sorted(digits)])).places(marks);
    (!step.places.is_empty()).then_some(step)
}

/// The triangles in one of a step's arguments.
fn named<'a>(position: &'a Position, step: &Step, name: &str) -> Vec<Triangle<'a>> {
    let shape = &position.figure.shape;
    let cells = match step.args.iter().find(|arg| arg.0 == name) {
        Some((_, Arg::Cells(cells))) => &cells[..],
        _ => &[],
    };
    let numbers = shape
        .triangles()
        .filter(|&t| cells.contains(&shape.place(t)));
    numbers
        .map(|number| Triangle { position, number })
        .collect()
}

/// A lesson that starts from one triangle.
fn from_triangle(triangle: Triangle) -> Step {
    let mut step = triangle
        .position
        .figure
        .about("one triangle", triangle.number);
    step.cells.clear();
    step
}

/// A lesson about all the triangles of a sum.
fn from_sum(triangle: Triangle) -> Step {
    let sum = triangle.position.figure.sums[triangle.number];
    Step::new("one sum").arg("sum", usize::from(sum))
}

fn supposition(position: &Position, step: Step, mark: Mark) -> Told {
    let mut told = refute::tell(position, step, mark, up_to(LADDER, 3));
    // The table crosses off a finished triangle's triple by itself, so that needs no frame.
    told.parts
        .retain(|part| part.step.phrase != "finished triangle");
    told
}

/// Narrows an edge by the triangle on one side, or by both.
fn edge(position: &Position, at: Side) -> Told {
    let (shape, kept) = (&position.figure.shape, position.agreed(at));
    let triangle = |at: Side| Triangle {
        position,
        number: at.triangle,
    };
    let alone = shape.both(at).filter(|&at| position.digits(at) == kept);
    let alone = alone.min_by_key(|&at| {
        let has_one_triple = position.options[at.triangle].triples.is_power_of_two();
        (!has_one_triple, triangle(at).side(at, kept).0.len())
    });
    if let Some(at) = alone.filter(|_| kept.is_power_of_two()) {
        return settle(triangle(at), at);
    }
    let (mut sentences, mut allowed) = (Vec::new(), position.figure.series.digits());
    let (unstruck, mut first) = (position.unstruck[at.triangle].digits[at.side], None);
    for at in shape
        .both(at)
        .filter(|&at| alone.is_none_or(|one| one == at))
    {
        // The second triangle need only exclude what the first has left.
        let (reasons, digits) = triangle(at).side(at, position.digits(at) | !allowed);
        let allows = triangle(at)
            .about("side: allows", 3)
            .arg("side", side_name(at));
        sentences.extend(reasons);
        sentences.push(allows.any_digit(ones(digits)));
        allowed &= digits;
        first.get_or_insert(digits & unstruck);
    }
    let marks: Vec<Mark> = position.digit_marks(at, kept).collect();
    let mut about = from_triangle(triangle(alone.unwrap_or(at)));
    if let Some(twin) = shape.twin(at) {
        let pair = [at.triangle, twin.triangle];
        about = Step::new("two triangles").arg("triangles", position.figure.named(pair));
    }
    let ending = if kept.is_power_of_two() {
        about = about.places(marks);
        Sentence::new("edge: settles", 9).any_digit(ones(kept))
    } else {
        let gone = unstruck & !allowed;
        let (phrase, words) = match alone {
            Some(_) => ("edge: narrows", 5),
            None => ("edge: both narrow", 11),
        };
        about = about.removes(position.digit_marks(at, gone));
        let ending = Sentence::new(phrase, words).arg("gone", Arg::numbers(ones(gone)));
        ending.pattern(marks)
    };
    let used = shape.both(at).filter(|_| alone.is_none());
    let ending = ending.cells(used.map(|at| shape.place(at.triangle)));
    let mut told = narrate(about, sentences, vec![ending]);
    // An earlier frame that says what the first triangle allows shows that on the edge.
    for part in told.parts.iter_mut().rev().skip(1) {
        let step = &mut part.step;
        if step.reasons.iter().any(|one| one.phrase == "side: allows") {
            step.pattern = position.digit_marks(at, first.unwrap_or(0)).collect();
        }
    }
    told
}

/// Writes a side that one triangle settles, and any others that the same reasons settle.
fn settle(triangle: Triangle, at: Side) -> Told {
    let position = triangle.position;
    let sum = position.figure.sum(triangle.number);
    let others = position.figure.series.digits() & !position.digits(at);
    let (sentences, left) = triangle.summed_up(sum.with(at.side, others));
    let (mut about, mut terms) = (from_triangle(triangle), Vec::new());
    for at in sides(triangle.number) {
        let digits = left.digits[at.side];
        if position.is_open(at) && digits.is_power_of_two() {
            about = about.places(position.digit_marks(at, digits));
            let term = ["on left", "on right", "on flat"][at.side];
            terms.push((term, digits.trailing_zeros().into()));
        }
    }
    if terms.len() == 3 && terms.iter().all(|term| term.1 == terms[0].1) {
        terms = vec![("on each", terms[0].1)];
    }
    let ending = triangle
        .about("so sides", 3 + 2 * terms.len())
        .arg("sides", Arg::Terms(terms));
    narrate(about, sentences, vec![ending])
}

/// The triangles that lose a triple to a step.
fn losers(position: &Position, step: &Step) -> Vec<usize> {
    let marks = step.removes.iter().filter_map(|&m| position.triple_of(m));
    let mut losers: Vec<usize> = marks.map(|(triangle, _)| triangle).collect();
    losers.dedup();
    losers
}

/// A sentence about the triangles that lose a triple to a step, as `{others}`.
fn to_losers(position: &Position, step: &Step, phrase: &'static str, words: usize) -> Sentence {
    Sentence::new(phrase, words).arg("others", position.figure.named(losers(position, step)))
}

fn cross_off(triangle: Triangle, step: Step) -> Told {
    let position = triangle.position;
    let triple = position.options[triangle.number].triples;
    let mut about = from_triangle(triangle);
    if triangle.is_finished() {
        about.phrase = "finished triangle";
    }
    let ending = triangle.with_triples(to_losers(position, &step, "cross off", 9), triple);
    narrate(
        about.removes(step.removes),
        triangle.only(triple),
        vec![ending],
    )
}

fn naked(members: &[Triangle], step: Step) -> Told {
    let position = members[0].position;
    let each = members.iter().map(|t| position.options[t.number].triples);
    let held = each.fold(0, |all, triples| all | triples);
    let sentences = members.iter().flat_map(|t| t.only(held)).collect();
    let ending = to_losers(position, &step, "use them up", 13).arg("count", members.len());
    narrate(
        from_sum(members[0]).removes(step.removes),
        sentences,
        vec![ending],
    )
}

/// Why no triangle of a sum but `members` can take any of `triples`.
fn no_room(position: &Position, sum: &Sum, members: &[Triangle], triples: u8) -> Vec<Sentence> {
    let (figure, mut sentences, mut misfits) = (&position.figure, Vec::new(), Vec::new());
    let group = figure.group(sum).iter().map(|&number| Triangle {
        position,
        number: number.into(),
    });
    let group: Vec<Triangle> = group.collect();
    let is_other = |t: &&Triangle| members.iter().all(|member| member.number != t.number);
    for other in group.iter().filter(is_other) {
        if other.fitting() & sum.laying(triples) == 0 {
            misfits.push(other.number);
        } else {
            sentences.extend(other.only(!triples));
        }
    }
    if !misfits.is_empty() {
        let cells = misfits.iter().map(|&t| figure.shape.place(t));
        let sentence = Sentence::new("misfits", 7).cells(cells);
        let sentence = sentence.arg("triangles", figure.named(misfits));
        sentences.insert(0, group[0].with_triples(sentence, triples));
    }
    let phrase = ["needs a triangle", "need triangles"][usize::from(!triples.is_power_of_two())];
    let opening = Sentence::new(phrase, 8)
        .arg("triples", position.spell(sum, triples))
        .arg("sum", usize::from(figure.sums[group[0].number]));
    sentences.insert(0, opening);
    sentences
}

fn hidden(members: &[Triangle], step: Step) -> Told {
    let (first, position) = (members[0], members[0].position);
    let sum = position.figure.sum(first.number);
    let is_named = |&triples: &u8| {
        let named = || ("triples", position.spell(sum, triples));
        triples.count_ones() as usize == members.len() && step.args.contains(&named())
    };
    let held = (1..=sum.all()).find(is_named).unwrap_or_default();
    let phrase = ["so it is", "so they are"][usize::from(members.len() > 1)];
    let numbers = members.iter().map(|member| member.number);
    let ending = Sentence::new(phrase, 11)
        .cells(numbers.clone().map(|t| position.figure.shape.place(t)))
        .arg("members", position.figure.named(numbers))
        .arg("triples", position.spell(sum, held));
    let sentences = no_room(position, sum, members, held);
    narrate(
        from_sum(first).removes(step.removes),
        sentences,
        vec![ending],
    )
}

fn dead_end(position: &Position) -> Told {
    if let Some(number) = position.impossible_triangle() {
        let triangle = Triangle { position, number };
        let sentences = triangle.account(u64::MAX).0;
        let ending = (sentences.len() > 1).then(|| Sentence::new("no triple left", 10));
        return narrate(
            from_triangle(triangle),
            sentences,
            ending.into_iter().collect(),
        );
    }
    let Some((sum, homeless)) = position.homeless() else {
        return Step::new("dead end").into();
    };
    let (triple, number) = (
        1 << homeless.trailing_zeros(),
        position.figure.group(sum)[0].into(),
    );
    let ending = Sentence::new("dead end: no home", 10).arg("triple", position.spell(sum, triple));
    let about = from_sum(Triangle { position, number });
    narrate(about, no_room(position, sum, &[], triple), vec![ending])
}
