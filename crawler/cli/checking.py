"""What `map check` and `party check` share."""

import json
import sys
from typing import NoReturn

import click

from crawler.cli.runs import FAILED
from crawler.model.errors import Problem, each_of
from crawler.text.phrases import explain


def fail_with(problem: Problem, as_json: bool, empty_list: str) -> NoReturn:
    click.echo(explain(problem), err=True)
    if as_json:
        click.echo(json.dumps({"errors": list(map(explain, each_of(problem))), empty_list: []}, indent=2))
    sys.exit(FAILED)
