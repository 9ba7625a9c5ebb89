//! A hint's moves as steps. A cell is a card's place in its pile, and that pile.

use seedcore::{Arg, Budget, Cell, Error, Result, Step};

use super::fair::{self, Plan};
use super::hint::{self, TECHNIQUES};
use super::table::{Move, Place, Table};

pub struct Advice {
    pub moves: Vec<String>,
    pub steps: Vec<Step>,
    /// Of equally hard steps the last names the hint, since the others only lead up to it.
    pub technique: &'static str,
}

/// The moves up to the next one that makes progress: with `peek`, on the way to a win.
pub fn advise(table: &Table, peek: bool, budget: &mut Budget) -> Result<Advice> {
    let table = if peek { table.clone() } else { table.blinded() };
    let plan = match peek {
        true => hint::peeking(&table, budget)?.map(Plan::from),
        false => fair::plan(&table, budget)?,
    };
    let plan = plan.ok_or(Error::NoSolution)?;
    let mut steps = steps(table, &plan.moves);
    if let Some(first) = steps.first_mut().filter(|first| first.technique == "draw") {
        first.args.push(("aim", aim_of_draws(&plan.moves)));
    }
    steps.extend(reasons(&plan, steps.last().ok_or(Error::NoSolution)?));
    steps.extend(peek.then(|| step("look ahead", "look ahead")));
    let hardest = steps.iter().max_by_key(|step| step.tier);
    Ok(Advice {
        moves: plan.moves.iter().map(Move::to_string).collect(),
        technique: hardest.ok_or(Error::NoSolution)?.technique,
        steps,
    })
}

/// For the nudge: where the card goes that is drawn for.
fn aim_of_draws(moves: &[Move]) -> Arg {
    match moves.iter().find(|&&chosen| chosen != Move::Draw) {
        Some(&Move::Card { to, .. }) => match to {
            Place::Pile(pile) => Arg::term("stock to pile", pile + 1),
            _ => Arg::term("stock to foundation", 0),
        },
        _ => Arg::term("stock unseen", 0),
    }
}

/// The sentences that say why. Each has the technique and the picture of the last move.
fn reasons(plan: &Plan, last: &Step) -> Vec<Step> {
    let reason = |phrase| Step {
        phrase,
        ..last.clone()
    };
    let survey = plan.surveys.then(|| reason("why: survey"));
    let goal = plan.goal.map(|goal| {
        let phrase = if goal.home {
            "why: to foundation"
        } else {
            "why: to pile"
        };
        reason(phrase).arg("goal", Arg::Text(goal.card.to_string()))
    });
    let shuffles = plan
        .shuffles
        .map(|count| reason("why: shuffles").arg("shuffles", count));
    [survey, goal, shuffles].into_iter().flatten().collect()
}

/// A step a move, but draws in a row share one.
fn steps(mut table: Table, moves: &[Move]) -> Vec<Step> {
    let (mut steps, mut draws) = (Vec::new(), 0);
    for &chosen in moves {
        let turns_cards = chosen == Move::Draw && table.turned < table.talon.len();
        draws = if turns_cards { draws + 1 } else { 0 };
        if draws > 1 {
            steps.pop();
        }
        steps.push(match chosen {
            Move::Draw if draws == 0 => step("draw", "draw: turn over"),
            Move::Draw => {
                let times = Arg::term(if draws > 1 { "times" } else { "once" }, draws);
                step("draw", "draw").arg("times", times)
            }
            Move::Card { card, from, to } => {
                let technique = hint::technique(&table, chosen);
                let cells = table.piles.iter().enumerate().filter_map(|(col, pile)| {
                    Some(Cell::new(
                        pile.iter().position(|&other| other == card)?,
                        col,
                    ))
                });
                (step(technique, technique).cells(cells))
                    .arg("card", Arg::Text(card.to_string()))
                    .arg("source", place(from))
                    .arg("target", place(to))
            }
        });
        table.make(chosen);
    }
    steps
}

fn step(technique: &'static str, phrase: &'static str) -> Step {
    let known = TECHNIQUES.iter().find(|known| known.0 == technique);
    let tier = known.map_or(0, |known| known.1);
    Step {
        technique,
        tier,
        ..Step::new(phrase)
    }
}

fn place(place: Place) -> Arg {
    match place {
        Place::Pile(pile) => Arg::term("pile", pile + 1),
        _ => Arg::term("foundation", 0),
    }
}
