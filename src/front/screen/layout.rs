//! Arranging a scene's panels in the room there is.
//!
//! Each panel comes in several shapes, each with a merit. Panels keep their order, and any run of them can stand
//! beside the next run or above it. Of all such arrangements that fit, the one with the most merit is chosen.

use std::collections::HashMap;
use std::rc::Rc;

use super::art::{Art, Size, centred};

/// The columns between two panels.
pub const GAP: usize = 3;

/// The longest run that may follow another. It keeps the work linear in the number of panels.
const LONGEST_RUN: usize = 6;

/// How many arrangements of one run are kept.
const PLANS_KEPT: usize = 40;

/// The merit that each row costs when the panels have to scroll.
const ROW_OVER: i32 = 8;

/// One way to draw a panel.
#[derive(Clone, Debug)]
pub struct Shape {
    pub art: Art,
    pub merit: i32,
}

impl Shape {
    pub const LARGE: i32 = 8;
    pub const USUAL: i32 = 0;
    pub const TIGHT: i32 = -6;
    pub const COMPACT: i32 = -24;
    pub const LEFT_OUT: i32 = -20;

    pub fn new(merit: i32, art: Art) -> Shape {
        Shape { art, merit }
    }
}

#[derive(Clone)]
struct Plan {
    size: Size,
    merit: i32,
    parts: Parts,
}

#[derive(Clone)]
enum Parts {
    One { panel: usize, shape: usize },
    Beside(Rc<Plan>, Rc<Plan>),
    Above(Rc<Plan>, Rc<Plan>),
}

/// The best arrangement that fits `room`; or else a short one that is narrow enough, if any is.
pub fn arrange(panels: &[Vec<Shape>], room: Size) -> Option<Art> {
    if panels.is_empty() {
        return Some(Art::default());
    }
    let plans = |room| {
        Planner {
            panels,
            room,
            known: HashMap::new(),
        }
        .plans(0, panels.len())
    };
    let crowding = |size: Size| (size.width * room.height).max(size.height * room.width);
    // A blank row above and below is worth a little.
    let air = |size: Size| 2 * (room.height - size.height).min(2) as i32;
    let fitting = plans(room)
        .into_iter()
        .min_by_key(|plan| (-plan.merit - air(plan.size), crowding(plan.size)));
    let overflowing = || {
        let plans = plans(Size::new(room.width, usize::MAX));
        plans
            .into_iter()
            .min_by_key(|plan| ROW_OVER * plan.size.height as i32 - plan.merit)
    };
    fitting.or_else(overflowing).map(|plan| plan.draw(panels))
}

struct Planner<'a> {
    panels: &'a [Vec<Shape>],
    room: Size,
    known: HashMap<(usize, usize), Vec<Rc<Plan>>>,
}

impl Planner<'_> {
    fn plans(&mut self, start: usize, end: usize) -> Vec<Rc<Plan>> {
        if let Some(plans) = self.known.get(&(start, end)) {
            return plans.clone();
        }
        let mut plans = Vec::new();
        if end - start == 1 {
            plans.extend(self.panels[start].iter().enumerate().map(
                |(shape, Shape { art, merit })| Plan {
                    size: art.size(),
                    merit: *merit,
                    parts: Parts::One {
                        panel: start,
                        shape,
                    },
                },
            ));
        }
        for split in (start + 1).max(end.saturating_sub(LONGEST_RUN))..end {
            let (firsts, seconds) = (self.plans(start, split), self.plans(split, end));
            for first in &firsts {
                let joined = seconds
                    .iter()
                    .flat_map(|second| Plan::joining(first, second));
                plans.extend(joined.filter(|plan| self.room.holds(plan.size)));
            }
        }
        let kept = self.prune(plans);
        self.known.insert((start, end), kept.clone());
        kept
    }

    /// Drops the plans that do not fit, and those that a smaller one is as good as.
    fn prune(&self, mut plans: Vec<Plan>) -> Vec<Rc<Plan>> {
        plans.retain(|plan| self.room.holds(plan.size));
        plans.sort_by_key(|plan| (-plan.merit, plan.size.height, plan.size.width));
        let mut kept: Vec<Rc<Plan>> = Vec::new();
        for plan in plans {
            if !kept.iter().any(|better| plan.size.holds(better.size)) {
                kept.push(Rc::new(plan));
            }
        }
        // Thinning them evenly keeps the fine plans and the small ones, which may be all that fits later.
        let (last, stride) = (
            kept.len().saturating_sub(1),
            kept.len().div_ceil(PLANS_KEPT),
        );
        let thinned = kept
            .into_iter()
            .enumerate()
            .filter(|(place, _)| place % stride == 0 || *place == last);
        thinned.map(|(_, plan)| plan).collect()
    }
}

impl Plan {
    fn joining(first: &Rc<Plan>, second: &Rc<Plan>) -> [Plan; 3] {
        let (a, b) = (first.size, second.size);
        let both = usize::from(a.height > 0 && b.height > 0);
        let merit = first.merit + second.merit;
        let above = |gap: usize, merit| Plan {
            size: Size::new(a.width.max(b.width), a.height + gap + b.height),
            merit,
            parts: Parts::Above(first.clone(), second.clone()),
        };
        let beside = Plan {
            size: Size::new(a.width + both * GAP + b.width, a.height.max(b.height)),
            merit,
            parts: Parts::Beside(first.clone(), second.clone()),
        };
        [beside, above(both, merit), above(0, merit - 4)]
    }

    fn draw(&self, panels: &[Vec<Shape>]) -> Art {
        let Size { width, height } = self.size;
        let mut art = Art::new(width, height);
        match &self.parts {
            Parts::One { panel, shape } => art.paste(0, 0, &panels[*panel][*shape].art),
            Parts::Beside(left, right) => {
                // Panels of much the same height look best with their titles level.
                let drop = |part: &Plan| {
                    Some(centred(height, part.size.height))
                        .filter(|&rows| rows > 1)
                        .unwrap_or(0)
                };
                art.paste(0, drop(left), &left.draw(panels));
                art.paste(width - right.size.width, drop(right), &right.draw(panels));
            }
            Parts::Above(top, bottom) => {
                art.paste(centred(width, top.size.width), 0, &top.draw(panels));
                art.paste(
                    centred(width, bottom.size.width),
                    height - bottom.size.height,
                    &bottom.draw(panels),
                );
            }
        }
        art
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_panels() -> Vec<Vec<Shape>> {
        vec![
            vec![
                Shape::new(Shape::USUAL, Art::new(20, 10)),
                Shape::new(Shape::COMPACT, Art::new(10, 4))
            ];
            2
        ]
    }

    fn arranged(width: usize, height: usize) -> Option<(usize, usize)> {
        arrange(&two_panels(), Size::new(width, height)).map(|art| (art.width(), art.height()))
    }

    #[test]
    fn panels_stand_whichever_way_they_fit() {
        assert_eq!(arranged(50, 10), Some((43, 10)));
        assert_eq!(arranged(30, 30), Some((20, 21)));
    }

    #[test]
    fn only_as_many_panels_shrink_as_must() {
        assert_eq!(arranged(35, 10), Some((33, 10)));
    }

    #[test]
    fn a_short_room_overflows_but_a_narrow_one_fails() {
        assert_eq!(arranged(12, 5), Some((10, 8)));
        assert_eq!(arranged(9, 50), None);
    }
}
