//! All that a game says and shows can be read, in both languages and in every front end.

use serde_json::Value;

use super::opening::viewers;
use crate::app::{AnyTable, Info, Lang, Text};
use crate::front::line::Console;
use crate::front::{Style, screen};

pub fn check_info(info: &'static Info) {
    let presets = info
        .presets
        .iter()
        .flat_map(|preset| [info.preset_title(preset.name), info.preset_about(preset)]);
    let flags = info.flags.iter().map(|flag| info.flag_help(flag));
    let options = info
        .flags_for(info.table_verb(false))
        .flat_map(|flag| info.option_titles(flag));
    let commands = info
        .commands
        .iter()
        .map(|(name, _)| info.message(&format!("command-{name}")));
    let pages = [info.title(), info.about(), info.rules(), info.moves()];
    read_in_both_languages(
        &pages
            .into_iter()
            .chain(presets)
            .chain(flags)
            .chain(options.map(|(_, title)| title))
            .chain(commands)
            .collect::<Vec<_>>(),
    );
    for &(english, italian) in info.commands {
        let help = info.message(&format!("command-{english}"));
        assert!(
            help.render(Lang::English)
                .starts_with(&format!(":{english}"))
        );
        assert!(
            help.render(Lang::Italian)
                .starts_with(&format!(":{italian}"))
        );
    }
    for (flag, _) in info.presets.iter().flat_map(|preset| preset.values) {
        assert!(
            info.flags.iter().any(|known| known.name == *flag),
            "{flag} of a preset is no flag"
        );
    }
}

/// A missing message or argument panics in a test build.
pub fn read_in_both_languages(texts: &[Text]) {
    for (text, lang) in texts
        .iter()
        .flat_map(|text| Lang::ALL.map(|lang| (text, lang)))
    {
        assert!(
            !text.render(lang).is_empty() && !text.speak(lang).is_empty(),
            "{text:?} is blank"
        );
    }
}

pub fn draw_everywhere(table: &dyn AnyTable) {
    for viewer in viewers(table) {
        read_in_both_languages(&table.news(viewer));
        let scene = table.scene(viewer);
        let is_over = table.outcome().is_some() && table.conflict().is_none();
        assert_eq!(
            scene.ending.is_some(),
            is_over,
            "an ending comes with the end"
        );
        for lang in Lang::ALL {
            let style = Style {
                lang,
                lang_chosen: true,
                ascii: false,
                colour: true,
            };
            let lines =
                [false, true].map(|aloud| Console::new(style, aloud).lines(&scene.panels).concat());
            let json: Value = serde_json::from_str(&lang.to_json(&scene)).unwrap();
            assert_eq!(json["panels"].as_array().unwrap().len(), scene.panels.len());
            for (width, height) in [(80, 24), (30, 8)] {
                let drawn = screen::draw_scene(&scene, style, width, height);
                assert!(
                    width < 80 || scene.panels.is_empty() || !drawn.trim().is_empty(),
                    "a scene draws as nothing: {scene:?}"
                );
            }
            assert!(
                !lines.concat().contains(char::is_control),
                "a scene holds a control character: {lines:?}"
            );
        }
    }
}
