//! The techniques for Latin squares, on houses and peers other than Sudoku's.

use std::collections::BTreeSet;
use std::rc::Rc;

use seedcore::backtrack::{self, Node};
use seedcore::grid::EMPTY;
use seedcore::ladder::{Mode, advance, finishes};
use seedcore::latin::{self, Candidates, Shape, Square, patterns};
use seedcore::{Arg, Budget, Cell, Deduce, Random, Rung, Work};

type Position = Candidates<Rc<Shape>>;

const LADDER: &[Rung<Position>] = &[
    Rung::new("naked single", 1, 1, latin::naked_single),
    Rung::new("hidden single", 1, 1, latin::hidden_single),
    Rung::new("pointing", 2, 1, latin::pointing),
    Rung::new("box-line", 2, 1, latin::box_line),
    Rung::new("naked pair", 2, 1, latin::naked_subset::<2>),
    Rung::new("hidden pair", 2, 1, latin::hidden_subset::<2>),
    Rung::new("x-wing", 3, 1, latin::fish::<2>),
    Rung::new("y-wing", 3, 1, latin::y_wing),
    Rung::new("common peer", 3, 1, latin::common_peer),
    Rung::new("chain", 4, 1, latin::alternating_chain),
];

const PATTERNS: &[Rung<Position>] = &[
    Rung::new("skyscraper", 5, 1, patterns::skyscraper),
    Rung::new("kite", 5, 1, patterns::two_string_kite),
    Rung::new("w-wing", 5, 1, patterns::w_wing),
    Rung::new("xyz-wing", 5, 1, patterns::xyz_wing),
    Rung::new("finned x-wing", 5, 1, patterns::finned_fish::<2>),
    Rung::new("finned swordfish", 5, 1, patterns::finned_fish::<3>),
    Rung::new("colouring", 5, 1, patterns::colouring),
    Rung::new("almost locked sets", 5, 1, patterns::almost_locked_sets),
    Rung::new("forcing chain", 5, 1, patterns::forcing_chain),
];

fn boxes(rows: usize, columns: usize) -> Shape {
    Shape::get(rows, columns).unwrap().clone()
}

fn with_diagonals(shape: Shape) -> Shape {
    let size = shape.size;
    let falling = (0..size).map(|at| at * (size + 1)).collect();
    let rising = (1..=size).map(|at| at * (size - 1)).collect();
    let shape = shape.with_house("diagonal", falling).unwrap();
    shape.with_house("diagonal", rising).unwrap()
}

fn with_knights(shape: Shape) -> Shape {
    let (size, squares) = (shape.size as u8, shape.squares());
    let pairs = squares
        .clone()
        .flat_map(|a| squares.clone().map(move |b| [a, b]));
    let leaps = |[a, b]: &[Square; 2]| {
        (a.0 / size).abs_diff(b.0 / size) * (a.0 % size).abs_diff(b.0 % size) == 2
    };
    shape.with_peers(pairs.filter(leaps))
}

fn jigsaw() -> Shape {
    let regions = b"000011002111222213442333445533445555".map(|digit| digit - b'0');
    Shape::of_regions(6, &regions).unwrap()
}

/// Counts with singles and guesses, and takes candidates in the order that `choose` gives.
fn search(
    shape: &Rc<Shape>,
    grid: &[u8],
    limit: u64,
    mut choose: impl FnMut(usize) -> usize,
) -> (u64, Option<Position>) {
    let start = Position::new(shape.clone(), grid);
    let count = backtrack::count(
        start,
        limit,
        &mut Budget::unlimited(),
        |position, budget| {
            if finishes(&LADDER[..2], position, budget)? {
                return Ok(Node::Solved);
            } else if position.dead() {
                return Ok(Node::Dead);
            }
            let marks = position.open_marks();
            let (mark, mut other) = (marks[choose(2)], position.clone());
            other.remove(mark);
            position.place(mark);
            Ok(Node::Split(other))
        },
    );
    count.unwrap()
}

#[test]
fn the_grids_of_4x4_are_counted_under_each_rule() {
    let count = |shape| search(&Rc::new(shape), &[EMPTY; 16], u64::MAX, |_| 0).0;
    assert_eq!([count(boxes(1, 4)), count(boxes(2, 2))], [576, 288]);
    assert_eq!(count(with_diagonals(boxes(2, 2))), 48);
    assert_eq!(count(with_knights(boxes(2, 2))), 24);
}

#[test]
fn every_technique_fires_and_is_sound_on_any_houses() {
    let (mut random, mut budget) = (Random::new("houses"), Budget::unlimited());
    let mut fired = BTreeSet::new();
    for shape in [
        jigsaw(),
        with_diagonals(boxes(2, 3)),
        with_knights(boxes(2, 3)),
    ]
    .map(Rc::new)
    {
        for round in 0..300 {
            let full = search(&shape, &[EMPTY; 36], 1, |n| random.below(n))
                .1
                .unwrap();
            assert!(
                shape.repeats(full.grid()).is_empty() && shape.equal_peers(full.grid()).is_empty()
            );
            let keep = |&value: &u8| if random.below(5) == 0 { value } else { EMPTY };
            let grid: Vec<u8> = full.grid().iter().map(keep).collect();
            let mut position = Position::new(shape.clone(), &grid);
            let mut work = Work::new(Mode::Survey, &mut budget);
            for rung in PATTERNS.iter().filter(|_| round % 10 == 0) {
                work.attempt(rung, &mut position);
            }
            work.mode = Mode::Explain;
            while advance(LADDER, &mut position, &mut work).unwrap().is_some() {}
            for step in work.steps {
                assert!(step.places.iter().all(|&mark| full.allows(mark)));
                assert!(!step.removes.iter().any(|&mark| full.allows(mark)));
                fired.insert(step.technique);
            }
        }
    }
    assert_eq!(
        fired,
        LADDER
            .iter()
            .chain(PATTERNS)
            .map(|rung| rung.name)
            .collect()
    );
}

#[test]
fn faults_name_the_extra_house_or_the_peers() {
    let mut grid = [EMPTY; 36];
    (grid[5], grid[13], grid[21], grid[30]) = (1, 2, 2, 1);
    let shape = Rc::new(with_knights(with_diagonals(boxes(2, 3))));
    let ([repeat], [peers]) = (&shape.repeats(&grid)[..], &shape.equal_peers(&grid)[..]) else {
        panic!("each rule is broken once")
    };
    assert_eq!(repeat.args[1], ("house", Arg::term("diagonal", 2)));
    assert_eq!(peers.cells, [Cell::new(2, 1), Cell::new(3, 3)]);
    grid[5] = EMPTY;
    assert!(Position::new(shape, &grid).dead());
    assert!(Shape::of_regions(2, &[0, 0, 0, 1]).is_none());
    assert!(boxes(2, 2).with_house("short", (0..3).collect()).is_none());
}
