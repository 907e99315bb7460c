import csv


def test_rows_add_up_to_the_totals(cli, tmp_path):
    table, options = tmp_path / "rows.csv", ["--days", 5, "--jobs", 1, "--json"]
    totals = cli("pond", "sweep", "--seeds", "1..3", "--csv", table, *options).json
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["seed"] for row in rows] == ["1", "2", "3"]
    for name, means in totals["dailyMeans"].items():
        assert round(sum(int(row[name]) for row in rows) / 3, 2) == means[-1]
    for rule, share in totals["rules"].items():
        assert sum(int(row[f"fired_{rule}"]) for row in rows) / 3 == share
