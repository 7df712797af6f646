from scripts.data.treebanks import agreement, treebank


def test_a_table_is_read_and_scored_by_token(tmp_path, monkeypatch):
    (tmp_path / "treebank-de.tsv").write_text("lemma\tgender\tcount\nHaus\tn\t3\nNull\tf\t1\n")
    monkeypatch.setenv("GENUS_DATA", str(tmp_path))
    nouns = treebank("de")
    assert nouns == [("Haus", "n", 3), ("Null", "f", 1)]
    result = agreement(nouns, lambda lemma: "n")
    assert (result["accuracy"], result["n"]) == (0.75, 4)
    assert treebank("fr") is None


def test_without_the_folder_there_is_no_table(monkeypatch):
    monkeypatch.delenv("GENUS_DATA", raising=False)
    assert treebank("de") is None
