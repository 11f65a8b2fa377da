use super::*;
use crate::app::Lang;
use crate::app::scene::{Choice, FieldKind, Prompt};
use crate::engine::{By, Setup, Table};

/// A notebook used without a keyboard.
struct Tapping(Table<Cluedo>);

impl Tapping {
    fn prompt(&self) -> Prompt {
        scene::scene(&self.0.view(None)).prompt.unwrap()
    }

    /// Enters a line, and returns its news.
    fn enter(&mut self, line: &str) -> String {
        self.0.play_text(By::Answer, line).unwrap();
        Text::join(news::news(&self.0.view(None)), " | ").render(Lang::Italian)
    }

    fn choose(&mut self, label: &str) -> String {
        self.enter(&play_of(&self.prompt().choices, label))
    }

    fn fill(&mut self, form: usize, labels: &[&str]) -> String {
        let form = self.prompt().forms.remove(form);
        assert_eq!(form.fields.len(), labels.len());
        let values = form
            .fields
            .iter()
            .zip(labels)
            .map(|(field, &label)| match &field.kind {
                FieldKind::Pick { options, .. } => play_of(options, label),
                _ => label.to_owned(),
            });
        self.enter(&form.fill(&values.collect::<Vec<_>>()))
    }
}

fn play_of(choices: &[Choice], label: &str) -> String {
    let choice = choices
        .iter()
        .find(|choice| choice.label.render(Lang::Italian) == label);
    choice
        .unwrap_or_else(|| panic!("no choice {label}"))
        .play
        .clone()
}

#[test]
fn every_kind_of_entry_can_be_tapped_in() {
    let table = Table::new(Cluedo::default(), Setup::assist([Role::Human]), 0);
    let mut notebook = Tapping(table.unwrap());
    notebook.fill(0, &["Anna, Bruno, Carla, Dario"]);
    notebook.choose("Anna");
    notebook.fill(2, &["Serra"]);
    assert_eq!(
        notebook.fill(1, &["White, Corda, Studio, Ingresso"]),
        "mano: White, Corda, Ingresso, Studio"
    );

    notebook.fill(0, &["Dario", "White", "Non ho sentito", "Cucina"]);
    assert_eq!(
        notebook.choose("Anna: Corda"),
        "Dario chiede White, ?, Cucina: Anna mostra Corda"
    );
    notebook.fill(0, &["Bruno", "White", "Tubo", "Cucina"]);
    notebook.choose("Carla");
    assert_eq!(
        notebook.fill(2, &["Carla", "non ha", "Tubo"]),
        "Carla non ha Tubo | Deduzione: Carla ha Cucina."
    );

    notebook.fill(0, &["Anna", "Plum", "Corda", "Studio"]);
    assert!(notebook.choose("Nessuno").ends_with("contiene Plum."));
    notebook.fill(1, &["Bruno", "Plum", "Tubo", "Salotto", "Giusta"]);
    assert!(notebook.0.outcome().is_some());
}
