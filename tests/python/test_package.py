"""What every way of installing must give."""

import importlib.metadata
import inspect
import re
import sys
from pathlib import Path

import pytest
from support import ROOT, run_alone

import ttt

README = (ROOT / "examples/python/README.md").read_text()
EXAMPLES = re.findall(r"^```python\n(.*?)^```", README, re.MULTILINE | re.DOTALL)


def test_it_is_the_installed_package_that_is_tested():
    assert Path(ttt.__file__).is_relative_to(sys.prefix)


def test_its_version_is_the_librarys():
    header = (ROOT / "include/ttt/version.hpp").read_text()
    version = ".".join(re.findall(r"^#define TTT_VERSION_\w+ (\d+)$", header, re.MULTILINE))
    assert ttt.__version__ == importlib.metadata.version("ttt") == version


def test_it_comes_with_its_types_and_its_licence():
    names = {file.name for file in importlib.metadata.files("ttt")}
    assert {"py.typed", "_core.pyi", "LICENSE"} <= names


def test_the_stub_names_all_that_the_extension_module_has():
    stub = Path(ttt.__file__).with_name("_core.pyi").read_text()
    declared = re.findall(r"^ *(?:def|class) ([A-Za-z]\w*)", stub, re.MULTILINE)
    found = set(dir(ttt._core))
    for _, each in inspect.getmembers(ttt._core, inspect.isclass):
        found |= set(dir(each))
    assert {name for name in found if name[0] != "_"} == {"version", *declared}


@pytest.mark.parametrize("name", ttt.__all__)
def test_every_public_name_has_a_docstring(name):
    public = getattr(ttt, name)
    assert public.__doc__
    for member_name, member in vars(public).items():
        if member_name[0] != "_" and (callable(member) or isinstance(member, property)):
            assert member.__doc__, member_name


def test_only_the_environment_needs_gymnasium():
    ended = run_alone("""
        import sys
        sys.modules["gymnasium"] = None
        import ttt
        print(ttt.Game("tic-tac-toe"))
        try:
            import ttt.gym
        except ImportError as error:
            print(*error.__notes__)
    """)
    assert ended.stdout == "3x3 k3:\nttt.gym needs Gymnasium: pip install gymnasium\n"


@pytest.mark.parametrize("number", range(4))
def test_the_readmes_code_runs(number):
    assert len(EXAMPLES) == 4
    ended = run_alone(EXAMPLES[number])
    assert ended.stdout
    assert "None" not in ended.stdout
