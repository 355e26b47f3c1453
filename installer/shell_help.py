#!/usr/bin/env python3
"""Writes man pages, and completion for bash and zsh, from what the programs say of themselves with --describe."""

import argparse
import json
import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Option:
    names: list[str]
    value: str
    help: str
    choices: list[str]

    @property
    def flags(self) -> list[str]:
        return [("-" if len(name) == 1 else "--") + name for name in self.names]

    @property
    def takes_file(self) -> bool:
        return self.value in {"FILE", "SCHEMA"} or "output" in self.names


@dataclass
class Usage:
    name: str
    operands: list[str]
    summary: str
    options: list[Option]
    examples: list[str]


HELP = Option(["h", "help"], "", "Show the options and examples.", [])
VERSION = Option(["v", "version"], "", "Show the version.", [])


def ask(program: Path, option: str) -> str:
    english = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "QT_QPA_PLATFORM": "offscreen"}
    with tempfile.TemporaryDirectory() as empty:
        # The window remembers a language in its settings.
        english |= {"XDG_CONFIG_HOME": empty, "XDG_RUNTIME_DIR": empty}
        return subprocess.check_output([program, option], env=english, encoding="utf-8")


def usages(program: Path) -> list[Usage]:
    described = json.loads(ask(program, "--describe"))
    return [
        Usage(**each | {"options": [Option(**option) for option in each["options"]] + [HELP]})
        for each in (described if isinstance(described, list) else [described])
    ]


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("`", r"\(ga")
    return re.sub(r"(?m)^\.", r"\\&.", re.sub(r"[^\0-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text))


def man_page(name: str, version: str, summary: str, sections: dict[str, str], related: list[str]) -> str:
    brief = summary.removeprefix("Unspool ").rstrip(".")
    see_also = ",\n".join(f".BR {roff(page)} (1)" for page in related)
    see_also += "\n.PP\nThe manual is in the window under Help, and in\n.IR share/doc/unspool ."
    sections = {"NAME": roff(f"{name} - {brief[0].lower()}{brief[1:]}")} | sections | {"SEE ALSO": see_also}
    head = f'.TH {name.upper()} 1 "" "Unspool {version}"\n.nh\n.ad l\n'
    return head + "".join(f".SH {title}\n{text}\n" for title, text in sections.items())


def man_list(entries: dict[str, str]) -> str:
    return "\n".join(f".TP\n\\fB{roff(term)}\\fR\n{roff(text)}" for term, text in entries.items())


def man_examples(lines: list[str]) -> str:
    return "\n.PP\n".join(roff(line) for line in lines)


def man_sections(command: str, usage: Usage) -> dict[str, str]:
    return {
        "SYNOPSIS": f".B {roff(command)}\n{roff(' '.join(usage.operands))} [OPTIONS]",
        "DESCRIPTION": roff(usage.summary),
        "OPTIONS": man_list({f"{', '.join(each.flags)} {each.value}".strip(): each.help for each in usage.options}),
        "EXAMPLES": man_examples([f"{command} {example}" for example in usage.examples]),
    }


def bash_options(usage: Usage) -> Iterator[str]:
    yield "case $previous in"
    for option in usage.options:
        if option.value:
            action = "return" if option.takes_file else f"words={shlex.quote(' '.join(option.choices))}"
            yield f"{'|'.join(option.flags)}) {action} ;;"
    flags = " ".join(flag for option in usage.options for flag in option.flags)
    yield f"*) [[ $current == -* ]] || return; words='{flags}' ;;"
    yield "esac"


def bash_completion(program: str, body: list[str]) -> str:
    function = "_" + program.replace("-", "_")
    lines = [
        "local current=${COMP_WORDS[COMP_CWORD]#=} previous=${COMP_WORDS[COMP_CWORD - 1]} words",
        "[[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}",
        *body,
        "compopt +o default 2>/dev/null",
        'mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")',
    ]
    indented = "".join(f"    {line}\n" for line in lines)
    return f"{function}() {{\n{indented}}}\ncomplete -o default -F {function} {program}\n"


def zsh_arguments(usage: Usage) -> str:
    specs = []
    for option in usage.options:
        text = re.sub(r"([\\\[\]])", r"\\\1", option.help)
        action = "_files" if option.takes_file else f"({' '.join(option.choices)})" if option.choices else " "
        value = f":{option.value.replace(':', ' ')}:{action}" if option.value else ""
        specs += [f"*{flag}{'=' if value and flag.startswith('--') else ''}[{text}]{value}" for flag in option.flags]
    specs += [f":{operand}:_files" for operand in usage.operands]
    return " \\\n    ".join(["_arguments", *map(shlex.quote, specs)])


def cli_files(program: Path, version: str) -> Iterator[tuple[str, str]]:
    commands = usages(program)
    for command in commands:
        page = f"unspool-cli-{command.name}"
        sections = man_sections(f"unspool-cli {command.name}", command)
        yield f"man/man1/{page}.1", man_page(page, version, command.summary, sections, ["unspool-cli"])

    summary, *_, exit_status = ask(program, "--help").strip().split("\n\n")
    sections = {
        "SYNOPSIS": ".B unspool\\-cli\nCOMMAND ARGUMENTS [OPTIONS]",
        "DESCRIPTION": roff(summary),
        "COMMANDS": man_list({" ".join([each.name, *each.operands]): each.summary for each in commands}),
        "EXIT STATUS": roff(exit_status.removeprefix("Exit status: ")),
        "EXAMPLES": man_examples([f"unspool-cli {each.name} {each.examples[0]}" for each in commands]),
    }
    related = ["unspool", *(f"unspool-cli-{command.name}" for command in commands)]
    yield "man/man1/unspool-cli.1", man_page("unspool-cli", version, summary, sections, related)

    first_words = " ".join([command.name for command in commands] + ["--help", "--version"])
    body = ["case $COMP_CWORD:${COMP_WORDS[1]} in", f"1:* | 2:help) words='{first_words}' ;;"]
    for command in commands:
        body += [f"*:{command.name})", *(f"    {line}" for line in bash_options(command)), "    ;;"]
    yield "bash-completion/completions/unspool-cli", bash_completion("unspool-cli", [*body, "esac"])

    described = " ".join(shlex.quote(f"{command.name}:{command.summary}") for command in commands)
    lines = ["#compdef unspool-cli", f"local -a commands=({described})"]
    lines += ["if ((CURRENT == 2)); then _describe command commands; return; fi", "shift words", "((CURRENT--))"]
    lines += ["case $words[1] in", *(f"{each.name}) {zsh_arguments(each)} ;;" for each in commands), "esac\n"]
    yield "zsh/site-functions/_unspool-cli", "\n".join(lines)


def window_files(program: Path, version: str) -> Iterator[tuple[str, str]]:
    (usage,) = usages(program)
    usage.options.append(VERSION)
    sections = man_sections("unspool", usage)
    yield "man/man1/unspool.1", man_page("unspool", version, usage.summary, sections, ["unspool-cli"])
    yield "bash-completion/completions/unspool", bash_completion("unspool", list(bash_options(usage)))
    yield "zsh/site-functions/_unspool", f"#compdef unspool\n{zsh_arguments(usage)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that holds unspool-cli, and perhaps unspool")
    parser.add_argument("prefix", type=Path, help="the files go under its share/")
    arguments = parser.parse_args()

    cli, window = arguments.programs / "unspool-cli", arguments.programs / "unspool"
    version = ask(cli, "--version").split()[-1]
    for name, text in [*cli_files(cli, version), *(window_files(window, version) if window.exists() else [])]:
        path = arguments.prefix / "share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(f"share/{name}")


if __name__ == "__main__":
    main()
