"""`hearts connect`: an engine plays on a site, as a bot."""

import os
import signal
from argparse import REMAINDER, Action, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from django.core.management.base import CommandError, CommandParser, OutputWrapper

from games.bots import LEVELS
from games.connect import typed
from games.connect.engines import EnginePool
from games.connect.errors import ConnectError
from games.connect.practice import Practice
from games.connect.session import Session
from games.connect.site import Site
from games.management.arguments import rules, seconds, up_to
from games.management.standalone import INTERRUPTED, StandaloneCommand
from games.rules import Rules

USAGE = "%(prog)s [options] URL COMMAND ..."


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", metavar="N", type=up_to(1000), help="play N games against computers, and exit")
    add("--level", type=str.lower, choices=LEVELS, help="their level (default: medium)")
    add("--rules", metavar="JSON", type=rules, help="those games' rules, as in a game record")
    add(
        "--jobs",
        metavar="N",
        type=up_to(32),
        default=4,
        help="the most engine processes (default: %(default)s)",
    )
    add(
        "--timeout",
        metavar="SECONDS",
        type=seconds,
        default=15,
        help="restart an engine that takes longer over a reply (default: %(default)s)",
    )


class EngineCommand(Action):
    """Takes everything after URL. Our options may precede the command, or follow a quoted one."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None
    ) -> None:
        options = CommandParser(
            prog=parser.prog,
            usage=USAGE,
            allow_abbrev=False,
            called_from_command_line=getattr(parser, "called_from_command_line", None),
        )
        add_options(options)
        options.add_argument("rest", metavar="COMMAND", nargs=REMAINDER)

        def after_options(words: list[str]) -> list[str]:
            rest: list[str] = options.parse_args(words, namespace).rest
            return rest[1:] if rest[:1] == ["--"] else rest

        words = after_options(values)
        if not words or not typed.shell_command(words):
            parser.error("COMMAND is missing. It starts the engine, as in: python low.py")
        if typed.is_command_line(words[0]):
            words = [words[0], *after_options(words[1:])]
        namespace.words = words


class Command(StandaloneCommand):
    help = f"Plays an engine on a site as a bot, whose token is in {typed.TOKEN_VARIABLE}."
    token = ""

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # An engine's option must not be taken for the abbreviation of one of ours.
        return super().create_parser(prog_name, subcommand, usage=USAGE, allow_abbrev=False)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("url", metavar="URL", help="the site's address")
        parser.add_argument(
            "words",
            metavar="COMMAND",
            nargs=REMAINDER,
            action=EngineCommand,
            help="starts the engine: one quoted string, or its words and its own options",
        )
        add_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["games"] and (options["level"] or options["rules"]):
            raise CommandError(
                "--level and --rules are for the games that --games N starts. "
                "An engine's own options go inside its quotes."
            )
        try:
            self.token = typed.read_token(os.environ.get(typed.TOKEN_VARIABLE, ""))
            with _interrupted_by_signals():
                self._play(**options)
        except ConnectError as error:
            raise CommandError(self._printable(str(error))) from None
        except KeyboardInterrupt:
            if options["games"]:
                raise CommandError("interrupted", returncode=INTERRUPTED) from None
            self._write(self.stdout, "Stopped.")

    def _play(self, *, url: str, words: list[str], jobs: int, **options: Any) -> None:
        if self.token in url:
            raise ConnectError("URL must be the site's address, without the token.")
        roots = typed.possible_roots(url)
        say, warn = partial(self._write, self.stdout), partial(self._write, self.stderr)
        if any(word.partition("=")[0] == "--games" for word in words):
            warn("--games goes to the engine, since it follows COMMAND. Did you mean it before?")
        with (
            closing(Site(self.token, jobs + 1, warn)) as site,
            closing(EnginePool(typed.shell_command(words), options["timeout"])) as engines,
        ):
            practice = None
            if options["games"]:
                practice = Practice(
                    site,
                    say,
                    count=options["games"],
                    at_once=jobs,
                    level=options["level"] or "medium",
                    rules=options["rules"] or Rules(),
                )
            session = Session(site, engines, jobs=jobs, practice=practice, say=say, warn=warn)
            engines.start()
            session.connect(roots)
            try:
                session.run()
            finally:
                if practice and practice.ended:
                    say(practice.summary())

    def _write(self, stream: OutputWrapper, text: str) -> None:
        stream.write(self._printable(text), style_func=str)
        stream.flush()

    def _printable(self, text: str) -> str:
        """Remove the token, and any terminal control codes that a site or an engine sent."""
        text = text.replace(self.token, "[token]") if self.token else text
        return "".join(each if each.isprintable() or each == "\n" else " " for each in text)


@contextmanager
def _interrupted_by_signals() -> Iterator[None]:
    """Treat SIGTERM and a closed terminal as Ctrl-C, so that the engines are stopped too."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    usual = {
        number: signal.signal(number, signal.default_int_handler)
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN  # as under nohup
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
