//! All that a puzzle says but its givens, in the forms that the searches read.

use std::cell::OnceCell;
use std::rc::Rc;

use seedcore::latin::{House, Shape, Square};
use seedcore::{Cell, Step};

use crate::constraints::distinct::{self, DISTINCT};
use crate::constraints::{Constraint, Entries, Family, Part, leftovers, totals, whisper};
use crate::marks::Strength;
use crate::sets::{Cells, MAX_AREA, each, only};

/// As many as a [`Shape`] takes. Any more still make their cells differ.
const EXTRA_HOUSES: usize = 16;

/// Which cells must differ.
pub struct Layout {
    pub size: usize,
    /// Rows, columns, regions and then extra houses.
    pub houses: Vec<(House, Cells)>,
    /// For each cell, a bit for each of its houses.
    pub homes: [u64; MAX_AREA],
    pub peers: [Cells; MAX_AREA],
}

impl Layout {
    fn new(size: usize, regions: &[u8], constraints: &[Constraint]) -> Self {
        let id = |at| (House::new(at / size, at % size), 0);
        let mut houses: Vec<(House, Cells)> = (0..3 * size).map(id).collect();
        for (cell, &region) in regions.iter().enumerate() {
            for at in [
                cell / size,
                size + cell % size,
                2 * size + usize::from(region),
            ] {
                houses[at].1 |= only(cell);
            }
        }
        let extra = extra_houses(constraints, size).enumerate();
        houses.extend(extra.map(|(at, house)| (House::new(House::EXTRA, at), house.mask)));
        let (mut homes, mut peers) = ([0; MAX_AREA], [0; MAX_AREA]);
        for (at, &(_, cells)) in houses.iter().enumerate() {
            for cell in each(cells) {
                homes[cell] |= 1 << at;
                peers[cell] |= cells ^ only(cell);
            }
        }
        for constraint in constraints.iter().filter(|one| one.kind.peers.is_some()) {
            let everywhere = only(size * size) - 1;
            for cell in each(if constraint.mask == 0 {
                everywhere
            } else {
                constraint.mask
            }) {
                peers[cell] |= constraint.peers(cell, size);
            }
        }
        Self {
            size,
            houses,
            homes,
            peers,
        }
    }

    pub fn regions(&self) -> impl Iterator<Item = Cells> + Clone {
        let regions = &self.houses[2 * self.size..3 * self.size];
        regions.iter().map(|&(_, cells)| cells)
    }

    /// Each run of rows or of columns that has two at least and leaves two, with its first and last.
    pub fn bands(&self) -> impl Iterator<Item = ([House; 2], Cells)> {
        let lines = self.houses[..2 * self.size].chunks(self.size);
        let runs =
            lines.flat_map(|lines| (2..self.size - 1).flat_map(|count| lines.windows(count)));
        runs.map(|run| {
            let cells = run.iter().fold(0, |all, (_, cells)| all | cells);
            ([run[0].0, run[run.len() - 1].0], cells)
        })
    }

    /// Those of `among` that must differ from all of some cells.
    #[inline]
    pub fn seeing_all(&self, cells: Cells, mut among: Cells) -> Cells {
        for cell in each(cells) {
            among &= self.peers[cell];
            if among == 0 {
                break;
            }
        }
        among
    }
}

fn extra_houses(constraints: &[Constraint], size: usize) -> impl Iterator<Item = &Constraint> {
    let is_house = move |one: &&Constraint| one.is(&DISTINCT) && one.cells.len() == size;
    constraints.iter().filter(is_house).take(EXTRA_HOUSES)
}

/// The regions that are boxes of this many rows.
pub fn boxes(size: usize, rows: usize) -> impl Iterator<Item = u8> {
    (0..size * size)
        .map(move |cell| (cell / size / rows * rows + cell % size / (size / rows)) as u8)
}

pub struct Rules {
    pub layout: Layout,
    pub regions: Vec<u8>,
    pub constraints: Vec<Constraint>,
    /// In the order of their families.
    pub parts: Vec<Part>,
    /// For each cell, the parts that it is in. Bit `i` stands for parts `i`, `i + 128` and so on.
    pub watchers: [u128; MAX_AREA],
    /// Likewise, the parts that each [`Strength`] runs.
    pub active: [u128; 4],
    /// A box's rows, if the regions are boxes.
    box_rows: Option<usize>,
    shape: OnceCell<Rc<Shape>>,
}

impl Rules {
    /// Each region must have `size` cells, and each constraint must be sound.
    pub fn new(size: usize, regions: &[u8], constraints: Vec<Constraint>) -> Self {
        let (layout, mut parts) = (Layout::new(size, regions, &constraints), Vec::new());
        for constraint in &constraints {
            (constraint.kind.parts)(constraint, &layout, &mut parts);
        }
        let mut heights = (2..size).filter(|&rows| size.is_multiple_of(rows));
        let box_rows = heights.find(|&rows| boxes(size, rows).eq(regions.iter().copied()));
        if box_rows.is_none() {
            leftovers::parts(&layout, &mut parts);
        }
        totals::parts(&constraints, &layout, &mut parts);
        parts.sort_by_key(|part| part.rule.family);
        let (mut watchers, mut active) = ([0; MAX_AREA], [0; 4]);
        for (at, part) in parts.iter().enumerate() {
            part.cells().for_each(|cell| watchers[cell] |= only(at));
            for strength in Strength::ALL
                .into_iter()
                .filter(|one| one.of(part).is_some())
            {
                active[strength as usize] |= only(at);
            }
        }
        Self {
            layout,
            regions: regions.to_vec(),
            constraints,
            parts,
            watchers,
            active,
            box_rows,
            shape: OnceCell::new(),
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.layout.size
    }

    pub fn family(&self, family: Family) -> &[Part] {
        let start = self.parts.partition_point(|part| part.rule.family < family);
        let end = self
            .parts
            .partition_point(|part| part.rule.family <= family);
        &self.parts[start..end]
    }

    /// The layout as seedcore's techniques read it. The counter does without.
    pub fn shape(&self) -> &Rc<Shape> {
        let sound = "the regions and the houses were checked";
        self.shape
            .get_or_init(|| Rc::new(self.build_shape().expect(sound)))
    }

    fn build_shape(&self) -> Option<Shape> {
        let size = self.size();
        let mut shape = match self.box_rows {
            Some(rows) => Shape::get(rows, size / rows)?.clone(),
            None => Shape::of_regions(size, &self.regions)?,
        };
        for house in extra_houses(&self.constraints, size) {
            shape = shape.with_house(distinct::term(house, size), each(house.mask).collect())?;
        }
        let pairs_of = |cell| each(self.loose_peers(cell)).map(move |other| [cell, other]);
        let pairs = (0..size * size).flat_map(pairs_of);
        Some(shape.with_peers(pairs.map(|pair| pair.map(|cell| Square(cell as u8)))))
    }

    /// The cells that must differ from one, and share no house with it.
    pub fn loose_peers(&self, cell: usize) -> Cells {
        let homes = seedcore::bits::ones(self.layout.homes[cell]);
        homes.fold(self.layout.peers[cell], |left, at| {
            left & !self.layout.houses[at].1
        })
    }

    /// The constraint by which two cells see each other, and the sentence that says so.
    pub fn sight(&self, one: usize, other: usize) -> Option<(&'static str, Step)> {
        let size = self.size();
        let joins = |constraint: &&Constraint| constraint.peers(one, size) & only(other) != 0;
        let kind = self.constraints.iter().find(joins)?.kind;
        let [one, other] = [one, other].map(|cell| Cell::at(cell, size));
        let step = Step::new(kind.peers.as_ref()?.phrase).cells([one, other]);
        Some((kind.name, step.arg("one", one).arg("other", other)))
    }

    /// A fault for each two loose peers that hold the same digit.
    pub fn equal_peers(&self, grid: &[u8]) -> Vec<Step> {
        let size = self.size();
        let explain = |fault: Step| {
            let (name, sight) =
                self.sight(fault.cells[0].index(size), fault.cells[1].index(size))?;
            let mut fault = fault.reasons([sight]);
            (fault.technique, fault.phrase) = (name, "equal peers: why");
            Some(fault)
        };
        let faults = self.shape().equal_peers(grid);
        faults.into_iter().filter_map(explain).collect()
    }

    /// The constraints that a grid breaks in other ways, each with the cells at fault.
    #[inline]
    pub fn broken(&self, grid: &[u8]) -> impl Iterator<Item = (&Constraint, Cells)> {
        let size = self.size();
        self.constraints.iter().filter_map(move |constraint| {
            let cells = (constraint.kind.broken)(constraint, &Entries { size, grid });
            (cells != 0).then_some((constraint, cells))
        })
    }

    pub fn fault(&self, (constraint, cells): (&Constraint, Cells)) -> Step {
        let size = self.size();
        Step::new(constraint.kind.name)
            .cells(each(cells).map(|cell| Cell::at(cell, size)))
            .arg("sum", usize::from(constraint.sum))
            .arg("gap", whisper::gap(size))
    }
}
