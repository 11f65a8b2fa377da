//! Writes updates as JSON. Most of a crowd's frames is the same for everybody, and that part is written only once.

use std::mem::take;

use serde::Serialize;

use crate::app::Lang;
use crate::app::room::Update;
use crate::app::scene::{Form, Panel, Stat};
use crate::front::page;

/// It remembers the scene that it wrote last.
pub struct Writer {
    lang: Lang,
    status: Written<Stat>,
    panels: Written<Panel>,
    tools: Written<Form>,
}

impl Writer {
    pub fn new(lang: Lang) -> Writer {
        Writer {
            lang,
            status: Written(Vec::new()),
            panels: Written(Vec::new()),
            tools: Written(Vec::new()),
        }
    }

    /// What [`page::to_json`] gives for `update`.
    pub fn write(&mut self, mut update: Update) -> String {
        let lang = self.lang;
        let table = match &mut update {
            Update::State(frame) => frame.table.as_mut(),
            _ => None,
        };
        let Some(scene) = table.map(|table| &mut table.scene) else {
            return page::to_json(lang, &update);
        };
        let lists = [
            (
                "\"status\":[",
                self.status.next(lang, take(&mut scene.status)),
            ),
            (
                "\"panels\":[",
                self.panels.next(lang, take(&mut scene.panels)),
            ),
            ("\"tools\":[", self.tools.next(lang, take(&mut scene.tools))),
        ];
        let hollow = page::to_json(lang, &update);
        // No string can hold one of these keys, since its quotes would be escaped.
        let (mut pieces, mut rest) = (Vec::new(), hollow.as_str());
        for (key, items) in lists {
            let start = rest.find(key).expect("a scene has its lists in this order");
            let (head, tail) = rest.split_at(start + key.len());
            pieces.push(head);
            pieces.extend(items.into_iter().flat_map(|item| [",", item]).skip(1));
            rest = tail;
        }
        pieces.push(rest);
        pieces.concat()
    }
}

/// The items of a list, each with its JSON.
struct Written<T>(Vec<(T, String)>);

impl<T: PartialEq + Serialize> Written<T> {
    /// The JSON of each of `items`, which take the place of the earlier ones.
    fn next(&mut self, lang: Lang, items: Vec<T>) -> Vec<&str> {
        let mut earlier = take(&mut self.0).into_iter();
        let write = |item| {
            let known = earlier.next().filter(|(known, _)| *known == item);
            let json = known.map_or_else(|| page::to_json(lang, &item), |(_, json)| json);
            (item, json)
        };
        self.0 = items.into_iter().map(write).collect();
        self.0.iter().map(|(_, json)| json.as_str()).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use serde_json::json;

    use super::*;
    use crate::app::room::{ClientId, Effect, Entropy, Input};
    use crate::front::page::CreateRoom;

    #[test]
    fn every_frame_is_written_as_it_would_be_alone() {
        let order = json!({"game": "tombola", "preset": "cards", "seats": []});
        let order: CreateRoom = serde_json::from_value(order).unwrap();
        let mut room = order
            .into_room(Lang::Italian, Entropy::new([7; 32]))
            .unwrap();
        let (mut writer, mut frames) = (Writer::new(Lang::Italian), 0);
        let names = ["Anna", "\"status\":[\"panels\":[", "Ugo"];
        for (guest, name) in (0..).zip(names) {
            let join = serde_json::from_value(json!({"type": "join", "name": name})).unwrap();
            let (id, now) = (ClientId(guest), Duration::from_secs(guest));
            room.handle(now, Input::Joined(id, None));
            room.handle(now, Input::Request(id, join));
            for effect in room.handle(now + Duration::from_secs(1), Input::Tick) {
                if let Effect::Send(_, update) = effect {
                    let alone = page::to_json(Lang::Italian, &update);
                    assert_eq!(writer.write(update), alone);
                    frames += 1;
                }
            }
        }
        assert_eq!(frames, 6);
    }
}
