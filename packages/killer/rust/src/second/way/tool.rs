//! Deductions that can be tried on bare candidates, and so replayed many times over.

use seedcore::coach::Told;
use seedcore::latin::{Digit, Square};
use seedcore::{Deduce, Mark, Rung, Step};

use crate::cages::{Cage, Cells, Crossing, Layout, MAX_CELLS, MAX_SIZE};
use crate::leftovers::{Leftover, Span};
use crate::lessons::{cages, forty_five};
use crate::position::Position;
use crate::second::ladder::{COMBINATIONS, INSIDE, LARGE, ONE_HOUSE, SEVERAL_HOUSES, SPLITTING};
use crate::second::lessons;
use crate::second::techniques::hidden_sums::{Split, all_differ, is_large, large_support};
use crate::support::{MOST_LINKED, Options, distinct, linked};

/// The candidates of each cell. A filled cell has none.
pub type Notes = [u16; MAX_CELLS];
/// A cell, and some digits that it loses.
pub type Strike = (u8, u16);

/// The empty cells of a sum.
#[derive(Default)]
struct Group {
    cells: [u8; MAX_SIZE],
    count: usize,
    left: isize,
    all_differ: bool,
    /// Among up to three cells, bit `a + b` says whether those two must differ.
    links: u8,
}

impl Group {
    fn new(position: &Position, cells: Cells, sum: isize, is_cage: bool) -> Self {
        let (layout, open) = (&position.layout, cells & position.empty);
        let mut group = Self {
            left: sum - position.entered(cells) as isize,
            all_differ: is_cage || all_differ(layout, open),
            ..Self::default()
        };
        for cell in open.iter() {
            for earlier in (0..group.count).take_while(|_| group.count < MOST_LINKED) {
                let differ =
                    group.all_differ || layout.peers(cell).contains(group.cells[earlier].into());
                group.links |= u8::from(differ) << (earlier + group.count);
            }
            group.cells[group.count] = cell as u8;
            group.count += 1;
        }
        group
    }

    #[inline]
    fn cells(&self) -> &[u8] {
        &self.cells[..self.count]
    }

    #[inline]
    fn options(&self, notes: &Notes) -> Options {
        let mut options = Options::default();
        for (slot, &cell) in options.iter_mut().zip(self.cells()) {
            *slot = notes[usize::from(cell)];
        }
        options
    }

    #[inline]
    fn support(&self, options: &Options) -> Options {
        let options = &options[..self.count];
        let support = match self.count {
            ..=MOST_LINKED => linked(options, self.left, |a, b| self.links >> (a + b) & 1 != 0),
            _ => large_support(options, self.left, self.all_differ),
        };
        support.unwrap_or([!0; MAX_SIZE])
    }

    #[inline]
    fn strike(&self, from: &Options, kept: &Options, out: &mut Vec<Strike>) {
        for (place, &cell) in self.cells().iter().enumerate() {
            if from[place] & !kept[place] != 0 {
                out.push((cell, from[place] & !kept[place]));
            }
        }
    }
}

enum Subject<'a> {
    Cage(&'a Cage),
    Leftover(&'a Leftover),
    Split(Split<'a>),
    /// A cage needs a digit, and has it only in the house.
    CageClaims(&'a Crossing),
    /// A house has a digit only in the cage.
    HouseClaims(&'a Crossing),
    /// A step of any other technique, the candidates that must be absent, and those that it removes.
    Step(Box<(Step, Vec<Strike>, Vec<Strike>)>),
}

pub struct Tool<'a> {
    /// The technique's name and tier.
    rung: (&'static str, u8),
    /// The empty cells whose candidates it reads.
    pub area: Cells,
    subject: Subject<'a>,
    group: Group,
}

fn offered(notes: &Notes, cells: Cells) -> u16 {
    cells.iter().fold(0, |all, cell| all | notes[cell])
}

impl<'a> Tool<'a> {
    /// Adds the tools of a rung, and returns whether it is one of those that have any.
    pub fn gather(
        rung: &Rung<Position>,
        layout: &'a Layout,
        position: &Position,
        tools: &mut Vec<Self>,
    ) -> bool {
        let mut add = |subject, cells: Cells, sum: isize, area: Cells| {
            let is_cage = !matches!(subject, Subject::Leftover(_));
            tools.push(Self {
                rung: (rung.name, rung.tier),
                area: area & position.empty,
                subject,
                group: Group::new(position, cells, sum, is_cage),
            });
        };
        let count = |cells: Cells| (cells & position.empty).len();
        let mut add_leftovers = |span, is_wanted: &dyn Fn(Cells) -> bool| {
            for one in layout.leftovers(span) {
                if is_wanted(one.cells & position.empty) {
                    add(Subject::Leftover(one), one.cells, one.sum, one.cells);
                }
            }
        };
        let is_small = |open: Cells| (1..=MOST_LINKED).contains(&open.len());
        match rung.name {
            ONE_HOUSE => add_leftovers(Span::OneHouse, &is_small),
            SEVERAL_HOUSES => add_leftovers(Span::SeveralHouses, &is_small),
            LARGE => {
                for span in [Span::OneHouse, Span::SeveralHouses] {
                    add_leftovers(span, &|open| is_large(layout, open));
                }
            }
            COMBINATIONS => {
                for cage in layout.cages.iter().filter(|cage| count(cage.cells) > 0) {
                    add(
                        Subject::Cage(cage),
                        cage.cells,
                        cage.sum as isize,
                        cage.cells,
                    );
                }
            }
            SPLITTING => {
                let all = layout.all_leftovers();
                for split in all.filter_map(|one| Split::new(layout, position, one)) {
                    add(Subject::Split(split), split.cells, split.sum, split.cells);
                }
            }
            INSIDE => {
                for crossing in layout.crossings() {
                    let Cage { cells, sum } = crossing.cage;
                    if count(cells & crossing.house_cells) > 1 {
                        let area = cells | crossing.house_cells;
                        add(Subject::CageClaims(crossing), cells, sum as isize, cells);
                        add(Subject::HouseClaims(crossing), cells, sum as isize, area);
                    }
                }
            }
            _ => return false,
        }
        true
    }

    /// A step that holds while the candidates that it needs are absent.
    pub fn of_step(position: &Position, step: Step) -> Self {
        let locate = |mark: &Mark| {
            let (square, digit) = position.layout.shape.locate(*mark);
            (square.0, digit.bit())
        };
        let mut needs: Vec<Strike> = step.needs.iter().flatten().map(locate).collect();
        needs.retain(|&(cell, digit)| position.candidates.options(Square(cell)) & digit != 0);
        let placed = step.places.iter().map(locate);
        let removed = step.removes.iter().map(locate);
        let strikes = placed.map(|(cell, digit)| (cell, !digit)).chain(removed);
        let strikes = strikes.collect();
        Self {
            rung: (step.technique, step.tier),
            area: needs.iter().map(|need| usize::from(need.0)).collect(),
            subject: Subject::Step(Box::new((step, needs, strikes))),
            group: Group::default(),
        }
    }

    /// Adds what it removes from the notes to `out`.
    #[inline]
    pub fn run(&self, notes: &Notes, out: &mut Vec<Strike>) {
        let (group, options) = (&self.group, self.group.options(notes));
        let present = |&(cell, digits): &Strike| (cell, digits & notes[usize::from(cell)]);
        let is_some = |strike: &Strike| strike.1 != 0;
        match &self.subject {
            Subject::Cage(_) | Subject::Leftover(_) | Subject::Split(_) => {
                group.strike(&options, &group.support(&options), out);
            }
            Subject::CageClaims(crossing) => {
                let (cage, house) = (crossing.cage.cells, crossing.house_cells);
                let confined = offered(notes, cage & house) & !offered(notes, cage - house);
                let fit = distinct(&options[..group.count], group.left, 0);
                let digits = confined & fit.map_or(0, |fit| fit.required);
                let others = (house - cage).iter().take_while(|_| digits != 0);
                let strikes = others.map(|cell| present(&(cell as u8, digits)));
                out.extend(strikes.filter(is_some));
            }
            Subject::HouseClaims(crossing) => {
                let (cage, house) = (crossing.cage.cells, crossing.house_cells);
                let digits = offered(notes, cage & house) & !offered(notes, house - cage);
                if digits == 0 {
                    return;
                }
                let mut narrowed = options;
                for (slot, &cell) in narrowed.iter_mut().zip(group.cells()) {
                    *slot &= if house.contains(cell.into()) {
                        !0
                    } else {
                        !digits
                    };
                }
                // What the cage's combinations remove alone is left to them.
                if let Some(fit) = distinct(&narrowed[..group.count], group.left, digits) {
                    group.strike(&group.support(&options), &fit.support, out);
                }
            }
            Subject::Step(parts) => {
                let (_, needs, strikes) = &**parts;
                if !needs.iter().map(present).any(|need| is_some(&need)) {
                    out.extend(strikes.iter().map(present).filter(is_some));
                }
            }
        }
    }

    /// The lesson against some of the candidates `wanted`, which are among those that it `removes`.
    pub fn tell(&self, position: &Position, removes: &[Strike], wanted: &[Strike]) -> Option<Told> {
        let marks = |strikes: &[Strike]| -> Vec<Mark> {
            let mut marks = Vec::new();
            for &(cell, digits) in strikes {
                let mark = |digit| position.layout.shape.mark(Square(cell), digit);
                marks.extend(Digit::each(digits).map(mark));
            }
            marks
        };
        let wanted = &marks(wanted);
        let claim = |crossing: &Crossing, phrase| {
            let step = Step::new(phrase).arg("house", crossing.house);
            cages::lesson(
                position,
                &crossing.cage,
                &step.removes(marks(removes)),
                wanted,
            )
        };
        let mut told = match &self.subject {
            Subject::Cage(cage) => cages::lesson(position, cage, &Step::default(), wanted),
            Subject::Leftover(leftover) => forty_five::lesson(position, leftover, wanted),
            Subject::Split(split) => lessons::split(position, split, wanted),
            Subject::CageClaims(crossing) => claim(crossing, "inside: cage"),
            Subject::HouseClaims(crossing) => claim(crossing, "inside: house"),
            Subject::Step(parts) => position.tell(parts.0.clone(), wanted).into_iter().next(),
        }?;
        (told.step.technique, told.step.tier) = self.rung;
        Some(told)
    }
}
