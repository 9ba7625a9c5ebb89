//! A reason that is put together from short sentences, and split into frames if it is long.

use super::Told;
use crate::{Arg, Cell, Mark, Step};

/// The limits on words, which the hosts' `lessons` modules state too.
const LESSON_WORDS: usize = 60;
const FRAME_WORDS: usize = 45;
/// The length of the phrase `rest in frames`.
const POINTER_WORDS: usize = 8;
/// The most words in a sentence's short form.
const SHORT_WORDS: usize = 6;

/// A piece of a reason. It counts its words in English, since the engine has no templates.
#[derive(Clone)]
pub struct Sentence {
    pub step: Step,
    pub words: usize,
    /// A phrase that points to the picture, for when the sentence does not fit.
    short: Option<&'static str>,
    opens: bool,
}

/// The words of "a, b and c".
fn listed(items: usize) -> usize {
    items + usize::from(items > 1)
}

impl Sentence {
    /// `words` is the length of the phrase without its placeholders.
    pub fn new(phrase: &'static str, words: usize) -> Self {
        Self {
            step: Step::new(phrase),
            words,
            short: None,
            opens: false,
        }
    }

    /// Makes it the start of a new subject, which is where a frame should start.
    pub fn opening(self) -> Self {
        Self {
            opens: true,
            ..self
        }
    }

    /// Fills a placeholder.
    pub fn arg(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        let value = value.into();
        self.words += match &value {
            Arg::Numbers(numbers) => listed(numbers.len()),
            Arg::Cells(cells) => listed(cells.len()),
            Arg::Terms(terms) => terms.len() + listed(terms.len()),
            Arg::Text(text) => text.split_terminator(' ').count(),
            _ => 2,
        };
        self.unspoken(name, value)
    }

    /// An argument that only the picture uses.
    pub fn unspoken(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.step.args.push((name, value.into()));
        self
    }

    /// Fills two placeholders that stand side by side, so that they read "a, b or c".
    pub fn either(self, [name, last]: [&'static str; 2], mut items: Vec<String>) -> Self {
        match items.pop() {
            Some(end) if !items.is_empty() => self
                .arg(name, Arg::Text(items.join(", ")))
                .arg(last, Arg::Named("or", end)),
            only => self
                .arg(name, Arg::Text(only.unwrap_or_default()))
                .unspoken(last, Arg::Numbers(Vec::new())),
        }
    }

    /// Fills `{digits}{or_digits}`.
    pub fn any_digit(self, digits: impl Iterator<Item = usize>) -> Self {
        let digits = digits.map(|digit| digit.to_string());
        self.either(["digits", "or_digits"], digits.collect())
    }

    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.step = self.step.cells(cells);
        self
    }

    pub fn pattern(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.step.pattern.extend(marks);
        self
    }

    /// Fills `{places}`.
    pub fn places(mut self, marks: &[Mark]) -> Self {
        self.words += marks_words(marks);
        self.step.places.extend(marks);
        self
    }

    /// Fills `{removes}`. The phrase `short` only counts them, as `{count}`.
    pub fn removes(mut self, marks: &[Mark], short: &'static str) -> Self {
        self.words += marks_words(marks);
        self.step.removes.extend(marks);
        self.short = (self.words > SHORT_WORDS).then_some(short);
        self.unspoken("count", marks.len())
    }

    fn fewest_words(&self) -> usize {
        self.short.map_or(self.words, |_| SHORT_WORDS)
    }
}

/// The words of "1 and 2 from a and b; 3 from c", in which values that share their cells are one part.
fn marks_words(marks: &[Mark]) -> usize {
    let mut parts: Vec<(Vec<Cell>, usize)> = Vec::new();
    for value in 0..=marks.iter().map(|mark| mark.value).max().unwrap_or(0) {
        let with_value = marks.iter().filter(|mark| mark.value == value);
        let cells: Vec<Cell> = with_value.map(|mark| mark.cell).collect();
        match parts.iter_mut().find(|part| part.0 == cells) {
            Some(part) => part.1 += 1,
            None if cells.is_empty() => {}
            None => parts.push((cells, 1)),
        }
    }
    let words = |(cells, values): &(Vec<Cell>, usize)| listed(*values) + 1 + listed(cells.len());
    parts.iter().map(words).sum()
}

fn fewest_words(sentences: &[Sentence]) -> usize {
    sentences.iter().map(Sentence::fewest_words).sum()
}

/// How many of the sentences, though not all, go into `most` words. If it can, it ends a subject.
fn first_part(sentences: &[Sentence], most: usize) -> usize {
    let fits = |&end: &usize| fewest_words(&sentences[..end]) <= most;
    let mut ends = (1..sentences.len()).filter(fits);
    let at_subject = ends.clone().rfind(|&end| sentences[end].opens);
    at_subject.or(ends.next_back()).unwrap_or(0)
}

/// `about` with the sentences as its reasons, and with their cells and patterns.
fn join(about: &Step, sentences: &[Sentence], most: usize) -> Step {
    let is_long = sentences.iter().map(|one| one.words).sum::<usize>() > most;
    let mut whole = about.clone();
    for sentence in sentences {
        let mut step = sentence.step.clone();
        step.phrase = sentence.short.filter(|_| is_long).unwrap_or(step.phrase);
        whole = whole.cells(std::mem::take(&mut step.cells));
        whole.pattern.append(&mut step.pattern);
        whole.reasons.push(step);
    }
    whole
}

/// Tells a step whose phrase is just `{reasons}`. The `ending` says what the step places and removes.
pub fn narrate(about: Step, mut sentences: Vec<Sentence>, ending: Vec<Sentence>) -> Told {
    // The ending shares its frame with the sentence that it follows from.
    let last_start = sentences.len().saturating_sub(1);
    sentences.extend_from_slice(&ending);
    if fewest_words(&sentences) <= FRAME_WORDS {
        return join(&about, &sentences, FRAME_WORDS).into();
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    let mut bare = about.clone();
    (bare.places, bare.removes) = (Vec::new(), Vec::new());
    while start < last_start && fewest_words(&sentences[start..]) > FRAME_WORDS {
        let end = start + first_part(&sentences[start..=last_start], FRAME_WORDS).max(1);
        parts.push(join(&bare, &sentences[start..end], FRAME_WORDS).into());
        start = end;
    }
    parts.push(join(&about, &sentences[start..], FRAME_WORDS).into());
    let about = about.cells(sentences.iter().flat_map(|one| one.step.cells.clone()));
    if fewest_words(&sentences) > LESSON_WORDS {
        let room = LESSON_WORDS - POINTER_WORDS - fewest_words(&ending);
        sentences.truncate(first_part(&sentences[..=last_start], room));
        sentences.push(Sentence::new("rest in frames", POINTER_WORDS));
        sentences.extend(ending);
    }
    Told {
        parts,
        ..join(&about, &sentences, LESSON_WORDS).into()
    }
}
