//! `print yahtzee`: a blank score sheet for real dice.

use super::words;
use crate::app::pdf::{self, Align, Colour, Font, PAGE_WIDTH, Page, Rect};
use crate::app::{Lang, Text, text};
use crate::games::yahtzee::{Category, Joker, Kinds, Yahtzee};

const PLAYERS: usize = 8;
const MARGIN: f32 = 14.0;
const WIDTH: f32 = PAGE_WIDTH - 2.0 * MARGIN;
const TABLE_TOP: f32 = 32.0;
const ROW_HEIGHT: f32 = 12.0;
const LABEL_WIDTH: f32 = 54.0;
const LETTER_WIDTH: f32 = 8.0;
const NOTE_HEIGHT: f32 = 4.6;
const SHADE: Colour = Colour(235, 235, 235);

/// A row of the table. One without a letter is a heading or a sum, and is shaded.
struct Row {
    letter: Option<char>,
    label: Text,
    how: Option<Text>,
}

impl Row {
    fn shaded(label: Text, how: Option<Text>) -> Self {
        Self {
            letter: None,
            label,
            how,
        }
    }

    fn of_box(rules: &Yahtzee, category: Category) -> Self {
        let alike = |count: u8| match rules.kinds {
            Kinds::Sum => text!("yahtzee-how-kind-sum", count = count),
            Kinds::Face => text!("yahtzee-how-kind-face", count = count),
        };
        let how = match category {
            Category::ThreeKind => alike(3),
            Category::FourKind => alike(4),
            Category::FullHouse => text!("yahtzee-how-full-house", points = rules.full_house),
            Category::SmallStraight => text!(
                "yahtzee-how-straight",
                count = 4,
                points = rules.small_straight
            ),
            Category::LargeStraight => text!(
                "yahtzee-how-straight",
                count = 5,
                points = rules.large_straight
            ),
            Category::Yahtzee => text!("yahtzee-how-yahtzee", points = rules.yahtzee),
            _ => category.face().map_or(text!("yahtzee-how-chance"), |face| {
                text!("yahtzee-how-upper", face = face)
            }),
        };
        Self {
            letter: Some(category.letter()),
            label: words::name(category),
            how: Some(how),
        }
    }

    fn draw(&self, page: &mut Page, lang: Lang, y: f32) {
        let whole = Rect::new(MARGIN, y, WIDTH, ROW_HEIGHT);
        match self.letter {
            Some(letter) => {
                let font = Font::bold(10.0).coloured(Colour::GREY);
                page.text(
                    Rect {
                        width: LETTER_WIDTH,
                        ..whole
                    },
                    Align::Centre,
                    font,
                    &letter.to_string(),
                );
            }
            None => page.fill(whole, SHADE),
        }
        let mut area = Rect {
            x: MARGIN + LETTER_WIDTH,
            width: LABEL_WIDTH - LETTER_WIDTH - 1.0,
            ..whole
        };
        if let Some(how) = &self.how {
            let below = Rect {
                y: y + 6.5,
                height: 4.0,
                ..area
            };
            page.text(
                below,
                Align::Left,
                Font::regular(7.5).coloured(Colour::GREY),
                &how.render(lang),
            );
            area.height = 8.5;
        }
        page.text(
            area,
            Align::Left,
            Font::bold(10.5),
            &self.label.render(lang),
        );
    }
}

fn rows(rules: &Yahtzee) -> Vec<Row> {
    let boxes = Category::ALL.map(|category| Row::of_box(rules, category));
    let mut boxes = boxes.into_iter();
    let mut rows = vec![Row::shaded(text!("yahtzee-row-players"), None)];
    rows.extend(boxes.by_ref().take(6));
    rows.push(Row::shaded(text!("yahtzee-row-upper"), None));
    if rules.upper_bonus > 0 {
        let how = text!("yahtzee-how-bonus", at = rules.bonus_at);
        rows.push(Row::shaded(
            text!("yahtzee-row-bonus", bonus = rules.upper_bonus),
            Some(how),
        ));
    }
    rows.extend(boxes);
    if rules.extra_yahtzee() > 0 {
        let how = text!(
            "yahtzee-how-extra",
            bonus = rules.extra_yahtzee(),
            points = rules.yahtzee
        );
        rows.push(Row::shaded(text!("yahtzee-row-extra"), Some(how)));
    }
    rows.push(Row::shaded(text!("yahtzee-row-lower"), None));
    rows.push(Row::shaded(text!("yahtzee-row-total"), None));
    rows
}

pub fn score_sheet(rules: &Yahtzee, lang: Lang) -> Vec<u8> {
    let mut page = Page::new();
    let title = text!("yahtzee-title").render(lang);
    let heading = Rect::new(MARGIN, MARGIN, WIDTH, 14.0);
    page.text(heading, Align::Left, Font::bold(26.0), &title);
    page.text(
        heading,
        Align::Right,
        Font::regular(10.0).coloured(Colour::GREY),
        "Ludoteca",
    );

    let rows = rows(rules);
    let top_of = |row: usize| TABLE_TOP + row as f32 * ROW_HEIGHT;
    let bottom = top_of(rows.len());
    for (nth, row) in rows.iter().enumerate() {
        row.draw(&mut page, lang, top_of(nth));
    }
    for y in (1..rows.len()).map(top_of) {
        page.line((MARGIN, y), (MARGIN + WIDTH, y), 0.5, Colour::GREY);
    }
    for player in 0..PLAYERS {
        let x = MARGIN + LABEL_WIDTH + (WIDTH - LABEL_WIDTH) * player as f32 / PLAYERS as f32;
        page.line((x, TABLE_TOP), (x, bottom), 0.5, Colour::GREY);
    }
    page.outline(
        Rect {
            y: TABLE_TOP,
            height: bottom - TABLE_TOP,
            ..heading
        },
        1.2,
        Colour::BLACK,
    );

    let joker = match rules.joker {
        Joker::Forced => Some(text!("yahtzee-print-joker-forced")),
        Joker::Free => Some(text!("yahtzee-print-joker-free")),
        Joker::None => None,
    };
    let notes = Text::join(
        [words::rules_in_force(rules)].into_iter().chain(joker),
        "\n",
    )
    .render(lang);
    for (nth, line) in notes.lines().enumerate() {
        let area = Rect {
            y: bottom + 3.0 + nth as f32 * NOTE_HEIGHT,
            height: NOTE_HEIGHT,
            ..heading
        };
        page.text(area, Align::Left, Font::regular(8.5), line);
    }
    pdf::document(&title, [page])
}
