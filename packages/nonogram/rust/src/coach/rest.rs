//! What is left of a line once its finished ends are set aside, and the words for its parts.

use seedcore::{Arg, Cell, Mark, Step};

use crate::clues::Clues;
use crate::line::{Known, Line};
use crate::sheet::Sheet;
use crate::techniques::{FinishedLine, Technique};
use crate::word::Word;

/// The most numbers of a clue, and the most ranges of cells, that a sentence lists.
const QUOTED: usize = 6;
const LISTED: usize = 3;
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

pub struct Rest<'a, W> {
    /// From the last cross before the first open cell to the first cross after the last. Cells and
    /// blocks are counted from its own start.
    pub line: Line<'a, W>,
    pub whole: Line<'a, W>,
    /// The blocks before it.
    done: usize,
    start: usize,
    clues: &'a Clues,
    number: usize,
}

/// The first cell of each run of set bits.
pub fn heads<W: Word>(cells: W) -> W {
    cells & !(cells << 1)
}

/// Each run of set bits.
pub fn runs<W: Word>(cells: W) -> impl Iterator<Item = W> {
    heads(cells)
        .ones()
        .map(move |head| W::bit(head).walk_up(cells) & cells)
}

impl<'a, W: Word> Rest<'a, W> {
    /// `None` if the line has no open cell. Its marks must be right.
    pub fn of(sheet: &'a Sheet<W>, number: usize) -> Option<Self> {
        let whole = sheet.line(number);
        let open = Some(whole.open()).filter(|open| open.any())?;
        let Known { filled, empty } = whole.known;
        let start = ((empty & W::below(open.lowest())) << 1 | W::ONE).highest();
        let end = (empty & !W::below(open.highest()) | W::bit(whole.len)).lowest();
        let done = heads(filled & W::below(start)).count();
        let later = heads(filled >> end).count();
        let cut = |cells: W| (cells & W::below(end)) >> start;
        let line = Line {
            clue: whole.clue.get(done..whole.clue.len().checked_sub(later)?)?,
            len: end - start,
            known: Known::new(cut(filled), cut(empty)),
        };
        Some(Self {
            line,
            whole,
            done,
            start,
            clues: &sheet.clues,
            number,
        })
    }

    /// Those of some marks of the whole line that lie in the rest, as the rest counts them.
    pub fn cut(&self, marks: Known<W>) -> Known<W> {
        let cut = |cells: W| cells >> self.start & W::below(self.line.len);
        Known::new(cut(marks.filled), cut(marks.empty))
    }

    pub fn is_row(&self) -> bool {
        self.number < self.clues.height
    }

    pub fn cell(&self, at: usize) -> Cell {
        self.clues.cell(self.number, self.start + at)
    }

    pub fn marks(&self, marks: Known<W>) -> Vec<Mark> {
        let mark = |at| self.cell(at).with(marks.filled.has(at).into());
        marks.cells().ones().map(mark).collect()
    }

    /// A list of runs, which may overlap.
    pub fn list(&self, runs: impl Iterator<Item = W>) -> Arg {
        let ends = |run: W| [self.cell(run.lowest()), self.cell(run.highest())];
        Arg::Ranges(runs.map(ends).collect())
    }

    /// Cells as ranges, or by their number if that would take more than `most` ranges.
    pub fn ranges_up_to(&self, cells: W, most: usize) -> Arg {
        match heads(cells).count() > most {
            true => Arg::term("marked cells", cells.count()),
            false => self.list(runs(cells)),
        }
    }

    pub fn ranges(&self, cells: W) -> Arg {
        self.ranges_up_to(cells, LISTED)
    }

    /// New marks as ranges, which run on through cells that have the mark already.
    fn new_ranges(&self, new: W, old: W) -> Arg {
        let parts = runs(new | old).map(|run| run & new).filter(|run| run.any());
        let parts: Vec<W> = parts.collect();
        match parts.len() > LISTED {
            true => Arg::term("marked cells", new.count()),
            false => self.list(parts.into_iter()),
        }
    }

    /// Blocks by their lengths, as in "7", or as in "second 2" if the rest has several of a length.
    pub fn blocks(&self, blocks: &[usize]) -> Arg {
        let clue = self.line.clue;
        let term = |&block: &usize| {
            let alike = |blocks: &[u8]| blocks.iter().filter(|&&n| n == clue[block]).count();
            let key = match (alike(&clue[..block]), alike(&clue[block + 1..])) {
                (0, 0) => "only",
                (2.., 0) => "last",
                (before, _) if before < ORDINALS.len() => ORDINALS[before],
                _ => return ("block by place", (self.done + block + 1) as i64),
            };
            (key, clue[block].into())
        };
        match blocks.len() > LISTED {
            true => Arg::term("marked blocks", blocks.len()),
            false => Arg::Terms(blocks.iter().map(term).collect()),
        }
    }

    pub fn block(&self, block: usize) -> Arg {
        self.blocks(&[block])
    }

    /// The places in the whole clue of the numbers that a picture marks.
    pub fn ringed(&self, blocks: impl Iterator<Item = usize>) -> Arg {
        Arg::numbers(blocks.map(|block| self.done + block))
    }

    /// A piece of a sentence that names the line.
    pub fn piece(&self, phrase: &'static str) -> Step {
        Step::new(phrase).arg("line", self.clues.term(self.number))
    }

    /// The sentence that says which blocks are left, and where.
    pub fn opening(&self) -> Step {
        self.opening_in(["opening: whole clue", "opening: rest of clue"])
    }

    /// The same, with the phrases for a whole clue and for a part of one.
    pub fn opening_in(&self, [whole, part]: [&'static str; 2]) -> Step {
        let mut numbers: Vec<String> = self.line.clue.iter().map(u8::to_string).collect();
        if numbers.len() > QUOTED {
            numbers.splice(3..numbers.len() - 2, ["…".into()]);
        }
        let phrase = match self.line.clue.len() == self.whole.clue.len() {
            true => whole,
            false => part,
        };
        let room = self.ranges(W::below(self.line.len));
        let clue = Arg::Text(numbers.join(" "));
        self.piece(phrase).arg("clue", clue).arg("room", room)
    }

    /// A step about the line, whose text is that of its `sentences`.
    pub fn say(&self, phrase: &'static str, sentences: Vec<Step>) -> Step {
        let mut step = self.piece(phrase).reasons(sentences);
        let cells = (0..self.whole.len).map(|at| self.clues.cell(self.number, at));
        step.cells = cells.collect();
        step
    }

    /// [`Self::say`], with the moves after the sentences.
    pub fn conclude(&self, phrase: &'static str, sentences: Vec<Step>, new: Known<W>) -> Step {
        self.conclude_in(phrase, sentences, new, ["fill", "cross"])
    }

    /// [`Self::conclude`], with the phrases for cells to fill and for cells to cross out. If the moves
    /// leave the line all its filled cells or all its crosses, it is finished too.
    pub fn conclude_in(
        &self,
        phrase: &'static str,
        mut sentences: Vec<Step>,
        new: Known<W>,
        [fill, cross]: [&'static str; 2],
    ) -> Step {
        let old = self.line.known;
        let known = old.with(new);
        let last = FinishedLine::deduce(Line { known, ..self.line });
        let new = new.with(last);
        let fills = |phrase| (phrase, new.filled, old.filled);
        let crosses = |phrase| (phrase, new.empty, old.empty);
        let moves = match (last.filled.any(), last.empty.any()) {
            (true, _) => [crosses(cross), fills("fill: the rest")],
            (_, true) => [fills(fill), crosses("cross: the rest")],
            _ => [fills(fill), crosses(cross)],
        };
        for (phrase, new, old) in moves.into_iter().filter(|(_, new, _)| new.any()) {
            sentences.push(Step::new(phrase).arg("marked", self.new_ranges(new, old)));
        }
        self.say(phrase, sentences).places(self.marks(new))
    }
}
