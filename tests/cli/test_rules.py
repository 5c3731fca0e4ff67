import subprocess
import sys

from click.testing import CliRunner

from crawler.cli.main import main
from crawler.text import rulebook


def rules(*words):
    return CliRunner().invoke(main, ["rules", *words])


def test_it_lists_every_rule():
    listing = rules().output
    assert all(f"  {id} " in listing for id in rulebook.ids())


def test_an_id_prints_that_rule_alone_with_its_kinds():
    page = rules("Door.Listen").output
    assert page.startswith("Listening (door.listen)") and page.count("(") == 1
    assert all(f"\n{kind} " in page for kind in ("Rule", "Base", "Ruling"))


def test_words_search():
    assert rules("secret", "doors").output.startswith("Secret doors")
    assert "### Light (`light.burn`)" in rules("--markdown", "lantern").output


def test_an_unknown_id_gets_a_suggestion():
    result = rules("door.lisen")
    assert result.exit_code == 2 and "Did you mean door.listen" in result.stderr
    assert rules("xyzzy{0}").exit_code == 2


def test_it_imports_neither_the_screens_nor_sight():
    program = (
        "import sys; from crawler.cli.main import main; main(['rules', 'save'], standalone_mode=False);"
        "assert not {'textual', 'tcod', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
