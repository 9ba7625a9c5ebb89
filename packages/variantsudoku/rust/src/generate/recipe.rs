//! What a variant's name asks for: a size, and one or two ingredients.

use seedcore::editions::{LEVELS, Variant, each_with};
use seedcore::grid::Taught;

use crate::constraints::{
    Kind, arrow, chess, distinct, kropki, parity, renban, thermo, whisper, xv,
};
use crate::techniques::LADDER;

/// In the order in which a mix names them. The first five shape the board, and the rest are clues.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ingredient {
    Jigsaw,
    Diagonal,
    Windoku,
    AntiKnight,
    AntiKing,
    Thermo,
    Arrow,
    Whisper,
    Renban,
    Kropki,
    Xv,
    OddEven,
}

use Ingredient::*;

const NAMES: [(&str, Ingredient); 12] = [
    ("jigsaw", Jigsaw),
    ("diagonal", Diagonal),
    ("windoku", Windoku),
    ("anti-knight", AntiKnight),
    ("anti-king", AntiKing),
    ("thermo", Thermo),
    ("arrow", Arrow),
    ("whisper", Whisper),
    ("renban", Renban),
    ("kropki", Kropki),
    ("xv", Xv),
    ("odd-even", OddEven),
];

const LISTED: [&str; 11] = [
    "9x9-jigsaw",
    "9x9-diagonal",
    "9x9-windoku",
    "9x9-anti-knight",
    "9x9-thermo",
    "9x9-arrow",
    "9x9-kropki",
    "9x9-xv",
    "9x9-whisper",
    "9x9-renban",
    "9x9-odd-even",
];

pub const OTHERS: &str = "9x9-anti-king, all of these but windoku at 6x6, and mixes of two such as \
    9x9-thermo-arrow, named in this order: one at most of jigsaw, diagonal, windoku, anti-knight and \
    anti-king; thermo, arrow, whisper, renban, kropki, xv, odd-even";

impl Ingredient {
    pub fn is_clue(self) -> bool {
        self >= Thermo
    }

    pub fn kinds(self) -> Vec<&'static Kind> {
        match self {
            Jigsaw => vec![],
            Diagonal | Windoku => vec![&distinct::DISTINCT],
            AntiKnight => vec![&chess::ANTI_KNIGHT],
            AntiKing => vec![&chess::ANTI_KING],
            Thermo => vec![&thermo::THERMO],
            Arrow => vec![&arrow::ARROW],
            Whisper => vec![&whisper::WHISPER],
            Renban => vec![&renban::RENBAN],
            Kropki => vec![&kropki::WHITE_DOT, &kropki::BLACK_DOT],
            Xv => vec![&xv::X, &xv::V],
            OddEven => vec![&parity::ODD, &parity::EVEN],
        }
    }

    /// The givens of a 9x9 that stay even if they could go, on easy and on medium.
    fn fewest_givens(self) -> [usize; 2] {
        match self {
            Jigsaw | Diagonal | AntiKing => [30, 22],
            Windoku | AntiKnight => [24, 0],
            OddEven => [22, 0],
            Xv => [16, 9],
            Arrow | Whisper | Renban => [14, 8],
            Thermo => [12, 7],
            Kropki => [8, 4],
        }
    }

    /// The techniques that its own puzzles can teach.
    fn teaches(self) -> &'static [&'static str] {
        match self {
            Jigsaw => &["law of leftovers", "y-wing"],
            Diagonal | Windoku | AntiKnight | AntiKing => &["common peer", "y-wing"],
            Thermo => &["thermometer limits"],
            Arrow => &["arrow sums"],
            Whisper => &["whisper partners"],
            Renban => &["renban runs", "required digit", "confined digit"],
            Kropki => &["kropki partners", "required digit"],
            Xv => &["xv partners"],
            OddEven => &["y-wing"],
        }
    }
}

pub struct Recipe {
    pub size: usize,
    pub ingredients: Vec<Ingredient>,
}

impl Recipe {
    /// Each recipe has just one name.
    pub fn named(variant: &str) -> Option<Self> {
        let (size, mut rest) = match variant.split_at_checked(3)? {
            ("9x9", rest) => (9, rest),
            ("6x6", rest) => (6, rest),
            _ => return None,
        };
        let mut ingredients = Vec::new();
        for (name, ingredient) in NAMES {
            if let Some(after) = rest.strip_prefix('-').and_then(|on| on.strip_prefix(name)) {
                rest = after;
                ingredients.push(ingredient);
            }
        }
        let is_made = match ingredients[..] {
            [Windoku, ..] if size == 6 => false,
            [_] => true,
            [_, second] => second.is_clue(),
            _ => false,
        };
        (is_made && rest.is_empty()).then_some(Self { size, ingredients })
    }

    pub fn clues(&self) -> impl Iterator<Item = Ingredient> + Clone {
        self.ingredients.iter().copied().filter(|one| one.is_clue())
    }

    /// Where givens are many, they are placed in pairs about the centre, as in a published Sudoku.
    /// A 6x6 has too few such pairs to be hard.
    pub fn is_symmetric(&self, tier: u8) -> bool {
        self.clues().all(|one| one == OddEven) && (self.size == 9 || tier <= 2)
    }

    pub fn fewest_givens(&self, tier: u8) -> usize {
        let of = |one: &Ingredient| one.fewest_givens().get(usize::from(tier) - 1).copied();
        let fewest = self.ingredients.iter().filter_map(of).min().unwrap_or(0);
        fewest * self.size * self.size / 81
    }
}

pub fn listed() -> Vec<Variant> {
    each_with(LISTED, &LEVELS)
}

pub fn levels(variant: &str) -> Vec<&'static str> {
    let count = Recipe::named(variant).map_or(0, |recipe| match recipe.ingredients[..] {
        // Here nearly every puzzle that has one solution falls to tier 2.
        [AntiKnight] | [AntiKnight | AntiKing, OddEven] if recipe.size == 6 => 2,
        _ => 4,
    });
    LEVELS[..count].to_vec()
}

pub fn teaches(variant: &str) -> Vec<Taught> {
    const SHARED: [&str; 2] = ["pointing pair", "naked pair"];
    let recipe = Recipe::named(variant).filter(|recipe| recipe.size == 9);
    let Some(&[only]) = recipe.as_ref().map(|recipe| &recipe.ingredients[..]) else {
        return Vec::new();
    };
    let is_taught = |name| only.teaches().contains(name) || SHARED.contains(name);
    let rungs = LADDER.iter().filter(|rung| is_taught(&rung.name));
    rungs.map(|rung| rung.taught()).collect()
}
