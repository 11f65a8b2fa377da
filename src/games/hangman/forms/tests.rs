//! Each form gives the list that one word a line gives.

use super::*;
use crate::app::Lang;

const PLAIN: &str = "città\nice cream\nl'uovo\ntopo\n";

/// The words and the notices, or the refusal.
fn outcome(file: &str, text: &str) -> Result<(WordList, String), String> {
    let in_english = |text: Text| text.render(Lang::English);
    let (list, notices) =
        read(file, Path::new(file), text).map_err(|problem| in_english(problem.0))?;
    Ok((list, in_english(Text::join(notices, "\n"))))
}

#[track_caller]
fn reads_as(plain: &str, file: &str, text: &str, notice: &str) {
    let (list, notices) = outcome(file, text).unwrap();
    let expected = WordList::parse(file, plain).unwrap();
    let words = |list: &WordList| Vec::from_iter(list.words().map(ToString::to_string));
    assert_eq!(
        (words(&list), list.id()),
        (words(&expected), expected.id()),
        "{text}"
    );
    assert!(
        notices.contains(notice) && notices.is_empty() == notice.is_empty(),
        "{text}\n{notices}"
    );
}

#[test]
fn lists_that_read_cleanly_keep_their_words_and_hash() {
    for text in [
        include_str!("../words/en.txt"),
        include_str!("../words/it.txt"),
        PLAIN,
        "[\"pets\"]\ncat\n[a, b; c]\ndog\n",
        "cat\n-ing\n'tis\nice\tcream\nrock 'n' roll\ndog\nvitamin f\nfox\n",
        "chi dorme non piglia pesci\nmeglio tardi che mai\n",
        "\tcat\t\n\tdog\t\n",
    ] {
        reads_as(text, "list.txt", text, "");
    }
}

#[test]
fn what_stands_round_a_word_is_left_out() {
    for text in [
        "# Party\n- città\n* ice cream  # cold\n•\tl'uovo\n- [ ] topo\n",
        "1. città\n2) ice cream\n3.l'uovo\nd) topo\n",
        "-città\n-ice cream\n-l'uovo\n-topo\n",
        "\"città\"\n«ice cream»\n“l'uovo”\ntopo\n",
        "'città'\n'ice cream'\n'l'uovo'\n'topo'\n",
        "città 9,120\nice cream 0.5%\nl'uovo: 1e-05\ntopo\n",
        "   311 città\n    12 ice cream\n 2 l'uovo 7\n 1 - topo\n",
        "5\n/ a comment\n\tanother\ncittà/OU\nice cream po:noun\nl'uovo\tst:uovo\ntopo/S po:noun\n",
        "città, ice cream,l'uovo, topo.\n",
        "città;ice cream;l'uovo;topo;;\n",
        "\"città, ice cream, l'uovo, topo\",,\n",
        "['città', 'ice cream', \"l'uovo\", 'topo']\n",
        "città,\nice cream,\nl'uovo,\ntopo\n",
        "[\"città\", \"ice cream\",\n\"l'uovo\", \"topo\"]",
        r#"{"title": "x", "tags": ["a"], "words": ["citt\u00e0", "ice cream", "l'uovo", "topo"]}"#,
        r#"{"v": 1, "data": {"list": ["città", "ice cream", "l'uovo", "topo"]}}"#,
    ] {
        reads_as(PLAIN, "list.txt", text, "");
    }
}

#[test]
fn a_notice_says_which_part_was_taken() {
    for (text, notice) in [
        (
            "città\tcity\nice cream\tgelato\nl'uovo\tegg\ntopo\tmouse\n",
            "column 1",
        ),
        (
            "città;città\nice cream;\"a;\nb\"\nl'uovo;\n;\ntopo;x\n",
            "column 1",
        ),
        (
            "sep=;\nn;città\nn;ice cream\nn;l'uovo\nv;topo\n",
            "column 2",
        ),
        (
            "#,Gloss,Word\n1,city,città\n2,\"a, b\",\"ice cream\"\n3,egg,l'uovo\n4,mouse,topo\n",
            "\"Word\"",
        ),
        (
            "Forma,Quante\ncittà,3\nice cream,2\nl'uovo,2\ntopo,1\n",
            "\"Forma\"",
        ),
        (
            "forma quante\ncittà 3\nice cream 2\nl'uovo 2\ntopo 1\n",
            "heading",
        ),
        (
            "città - city\nice cream = gelato\nl'uovo: egg\ntopo     mouse\n",
            "\"città - city\"",
        ),
        (
            "città s.f. inv.\nice cream (n.)\nl'uovo NOUN\ntopo\n",
            "\"città s.f. inv.\"",
        ),
        (
            r#"[{"id":1,"parola":"città"},{"parola":"ice cream"},{"parola":"l'uovo"},{"parola":"topo"}]"#,
            "\"parola\"",
        ),
        (
            "{\"w\":\"città\"}\n{\"w\":\"ice cream\"}\n{\"w\":\"l'uovo\"}\n{\"w\":\"topo\"}\n",
            "\"w\"",
        ),
        (
            r#"[["città",4],["ice cream",3],["l'uovo",2],["topo",1]]"#,
            "column 1",
        ),
        (r#"{"città":1,"ice cream":1,"l'uovo":1,"topo":1}"#, "keys"),
    ] {
        reads_as(PLAIN, "list.txt", text, notice);
    }
    for above in ["My words;\n;\n", "```csv\nMy words\nparola;note\n"] {
        let table = format!("{above}{}", PLAIN.replace('\n', ";x\n"));
        reads_as(
            PLAIN,
            "list.txt",
            &table,
            "\"My words\" is taken for a heading",
        );
    }
    reads_as(PLAIN, "list.CSV", &format!("Parola\n{PLAIN}"), "heading");
}

#[test]
fn categories_come_from_a_column_or_from_keys() {
    let plain = "[pets]\ncat\ndog\n[food]\nrice\n";
    for (text, notice) in [
        (
            "Categoria;Voce\npets;cat\npets;dog\nfood;rice\n",
            "\"Voce\"",
        ),
        (
            "[pets]\t\ncat\tgatto\ndog\tcane\n[food]\nrice\triso\n",
            "column 1",
        ),
        (
            r#"{"pets": ["cat", "dog"], "food": ["rice"]}"#,
            "categories",
        ),
    ] {
        reads_as(plain, "list.txt", text, notice);
    }
    let (list, _) = outcome("list.csv", "word,category\ncat,pets\nrice,\n").unwrap();
    assert_eq!(list.entries()[1].category, None);
}

#[test]
fn what_could_be_read_otherwise_is_read_as_before_and_says_so() {
    for (text, notice) in [
        ("cat dog fox\n", "\"cat dog fox\" is read as one phrase"),
        (
            "cat gatto\ndog cane\nfox\n",
            "\"cat gatto\" is read as one phrase",
        ),
        ("word\ncat\n", "\"word\" is read as a word"),
    ] {
        reads_as(text, "list.txt", text, notice);
    }
    reads_as(
        "cat\ndog and fox",
        "list.txt",
        "cat, dog and fox",
        "one phrase",
    );
}

#[test]
fn what_cannot_be_used_is_quoted_with_its_place() {
    for (text, notice) in [
        ("cat\napollo 13\ndog\n", "(line 2): \"apollo 13\""),
        ("cat;\"a\nb\"\n\n\nr2d2;c\ndog;d\n", "(line 5): \"r2d2 c\""),
        (r#"["cat", true, "dog", null]"#, "(items 2, 4)"),
    ] {
        reads_as("cat\ndog", "list.txt", text, notice);
    }
    for (text, refusal) in [
        ("[\"cat\",\n\"dog\",]", "not valid JSON"),
        ("cat\t\"big\ndog\tsmall\nfox\tred\n", "never closed"),
        ("cat\t\"big\ndog\t\"small\nfox\tred\n", "never closed"),
        ("[]", "is empty"),
        ("# nothing\n", "is empty"),
        ("кот\nпёс\n", "\"кот\""),
        (&"many words ".repeat(9), "commas"),
    ] {
        let refused = outcome("list.txt", text).map(drop).unwrap_err();
        assert!(refused.contains(refusal), "{refused}");
    }
}
