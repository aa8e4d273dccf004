"""Coreference files in, paired documents out."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from whyscore.core.errors import InputError
from whyscore.core.message import Message, continued
from whyscore.core.progress import OnProgress
from whyscore.core.wording import counted, listed, quoted, shared_start
from whyscore.formats.coref.conll import read_conll
from whyscore.formats.coref.conllu import read_conllu
from whyscore.formats.coref.document import Document, Entry
from whyscore.formats.coref.jsonlines import Told, read_json
from whyscore.formats.coref.layouts import SPAN_KINDS, SpanKind
from whyscore.formats.coref.marked import read_marked_file
from whyscore.formats.coref.mentions import read_mentions
from whyscore.formats.coref.pairing import Pair, pair_documents
from whyscore.formats.coref.recognise import Format, MisspeltHeader, recognise
from whyscore.formats.coref.suspicions import warn_of_case, warn_of_copy
from whyscore.formats.meter import Meter
from whyscore.formats.source import MAX_BYTES, MAX_FILES, Source, is_hidden

MAX_MENTIONS = 5_000_000
MAX_LINES = 30_000_000

_ABOUT = re.compile(
    r"(?:readme|licen[cs]e|copying|notice|changelog|citation)(?:[-_][\w.-]*)?(?:\.(?:md|txt|rst|html|pdf|cff))?",
    re.IGNORECASE,
)
_PARTICULARS = re.compile(r"“.*”|, (?:line|document) [\d,]+|\d+| So (?:is|are) .*")


@dataclass(frozen=True)
class Corpus:
    format: str
    """What was recognised on each side."""
    systems: dict[str, list[Pair]]
    """For each system, a pair for each gold document, in the same order."""
    warnings: list[str]
    gold_name: str = ""
    told: dict[str, str] = field(default_factory=dict)
    """The options that it was read with, in words."""


@dataclass(frozen=True)
class _Side:
    entries: list[Entry]

    @property
    def has_predictions(self) -> bool:
        return any(entry.predicted for entry in self.entries)

    @property
    def file(self) -> str:
        return self.entries[0].text.path


def is_coreference(source: Source) -> bool:
    try:
        recognise(source, expected=False)
    except InputError as error:
        return isinstance(error, MisspeltHeader)
    return True


def read_corpus(
    gold: Sequence[Source],
    systems: Mapping[str, Sequence[Source]],
    *,
    ignore_words: bool = False,
    system_key: str | None = None,
    spans: SpanKind | None = None,
    progress: OnProgress | None = None,
) -> Corpus:
    """With no `systems`, the gold files hold both sides, and the one system is called `system`.

    `system_key` and `spans` say where a system's JSON has its answer, and how its spans count.
    """
    if spans not in (None, *SPAN_KINDS):
        raise InputError(f"“spans” is {spans!r}, but must be {listed(SPAN_KINDS, last='or')}.")
    told = Told(system_key, spans)
    warnings: list[str] = []
    # Every file is recognised before any is read, so that a wrong one is refused at once.
    gold_files = _recognised(gold, "gold", warnings)
    system_files = {
        name: _recognised(files, f"the system {quoted(name)}", warnings) for name, files in systems.items()
    }
    sizes = [len(source.data) for files in (gold_files, *system_files.values()) for source, _ in files]
    meter = Meter(progress, sum(sizes))
    meter.reach()

    ours = _read_side(gold_files, Told() if systems else told, warnings, meter)
    from_predictions = not any(entry.given for entry in ours.entries)
    if not systems and (from_predictions or not ours.has_predictions):
        raise InputError(
            Message(
                "one_side",
                "{file} holds only one side. Add a system file, or give one file with both: “clusters” and "
                "“predicted_clusters” in JSON, or gold_cluster and system_cluster in a table.",
                file=ours.file,
            )
        )
    if from_predictions:
        warnings.append(f"{ours.file} holds no gold clusters, so its predicted clusters were used as gold.")
    documents = _documents(ours, from_predictions, warnings, meter)

    paired: dict[str, list[Pair]] = {}
    described = {}
    for name in system_files or ["system"]:
        theirs = _read_side(system_files[name], told, warnings, meter) if systems else ours
        if (
            system_key
            and not theirs.has_predictions
            and all(kind is Format.JSON for _, kind in system_files.get(name, gold_files))
        ):
            raise InputError(f"{theirs.file} has no key {quoted(system_key)}.")
        output = _documents(theirs, theirs.has_predictions, warnings, meter)
        described[name] = _layouts(output)
        pairs = pair_documents(documents, output, warnings, ignore_words, meter, in_step=not systems)
        # The first system may lend gold its names and words, which then hold for all.
        first = next(iter(paired.values()), pairs)
        paired[name] = [(named, system) for (named, _), (_, system) in zip(first, pairs, strict=True)]
        if not any(system.clusters for _, system in pairs):
            warnings.append(f"The system ({theirs.file}) has no mentions.")
        warn_of_copy(pairs, warnings)
        warn_of_case(output, warnings)
    _check_gold(next(iter(paired.values())), ours.file, warnings)
    warn_of_case(documents, warnings)
    meter.reach(1)

    sides = [f"{name}: {kind}" for name, kind in described.items()]
    if len(set(described.values())) == 1:
        sides = [f"{'systems' if len(described) > 1 else 'system'}: {next(iter(described.values()))}"]
    options = {
        "words": ignore_words and "ignored",
        "system key": system_key and quoted(system_key),
        "spans": spans,
    }
    return Corpus(
        f"Gold: {_layouts(documents)}; {'; '.join(sides)}.",
        paired,
        list(dict.fromkeys(warnings)),
        name_of([source for source, _ in gold_files]),
        {name: value for name, value in options.items() if value},
    )


def _layouts(documents: list[Document]) -> str:
    """Only a document with mentions shows whose CoNLL-U it is."""
    return listed(
        list(
            dict.fromkeys(
                each.layout for each in [each for each in documents if each.clusters] or documents[:1]
            )
        )
    )


def name_of(sources: Sequence[Source]) -> str:
    """The file, or the folder that they share, or the first few."""
    names = [source.name for source in sources]
    shared = shared_start([_path(name).parent.parts for name in names])
    return (
        f"{PurePosixPath(*shared)} ({len(names):,} files)" if len(names) > 1 and shared else listed(names, 2)
    )


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _recognised(sources: Sequence[Source], side: str, warnings: list[str]) -> list[tuple[Source, Format]]:
    kept = sorted(sources, key=lambda source: (source.name, source.data))
    if len(kept) > 1:
        kept = [source for source in kept if not is_hidden(_path(source.name).name)]
        about = [source.name for source in kept if _is_about_the_corpus(source)]
        if about:
            warnings.append(f"Skipped {listed(about, 3)}: not part of the corpus.")
            kept = [source for source in kept if not _is_about_the_corpus(source)]
    if not kept:
        raise InputError(f"There is no coreference file for {side}.")
    if len(kept) > MAX_FILES or sum(len(source.data) for source in kept) > MAX_BYTES:
        raise InputError(
            f"The files for {side} are past the limit of {MAX_BYTES // 2**20:,} MB or {MAX_FILES:,} files."
        )
    files = [(source, recognise(source)) for source in kept]
    if sum(source.data.count(b"\n") for source in kept) > MAX_LINES:
        raise InputError(f"The files for {side} are past the limit of {MAX_LINES:,} lines.")
    return files


def _is_about_the_corpus(source: Source) -> bool:
    path = _path(source.name)
    # A README may quote the format, but `notice_12.txt` may well be a document.
    return bool(_ABOUT.fullmatch(path.name)) and (path.stem.lower() == "readme" or not is_coreference(source))


def _entries(
    source: Source, kind: Format, told: Told, warnings: list[str], progress: Meter
) -> Iterable[Entry]:
    if kind is Format.TABLE:
        return read_mentions(source, told.spans, warnings, progress)
    text = source.text(warnings)
    if kind is Format.JSON:
        return read_json(text, source.name, told, warnings, progress)
    if told != Told():
        warnings.append(
            Message(
                "needless_option",
                "{file} is {kind}, which has no keys or offsets to choose.",
                file=source.name,
                kind=kind.value,
            )
        )
    if kind is Format.MARKED:
        return (Entry(each, each, None) for each in read_marked_file(text, source.name, warnings))
    reader = read_conll if kind is Format.CONLL else read_conllu
    return (Entry(each, each, None, tidy=True) for each in reader(text, source.name, warnings, progress))


def _read_side(files: list[tuple[Source, Format]], told: Told, warnings: list[str], progress: Meter) -> _Side:
    entries: list[Entry] = []
    notes: list[tuple[str, str]] = []
    mentions = 0
    stems = Counter(_path(source.name).stem for source, _ in files)
    for source, kind in files:
        progress.begin(len(source.data))
        found, said = [], list[str]()
        for entry in _entries(source, kind, told, said, progress):
            found.append(entry)
            progress.beat()
            mentions += max(
                sum(map(len, side.clusters)) if side else 0 for side in (entry.given, entry.predicted)
            )
            if mentions > MAX_MENTIONS:
                raise InputError(f"{source.name} takes its side past the limit of {MAX_MENTIONS:,} mentions.")
        if not found:
            raise InputError(f"{source.name} holds only comments, and no document.")
        if len(files) > 1:
            path = _path(source.name)
            _name_after_file(found, path.stem if stems[path.stem] == 1 else f"{path.parent.name}/{path.stem}")
        entries += found
        notes += [(source.name, warning) for warning in said]
        progress.beat(1)
    warnings += _folded(notes)
    return _Side(entries)


def _name_after_file(entries: list[Entry], stem: str) -> None:
    for number, entry in enumerate(entries, 1):
        for document in (entry.text, entry.given, entry.predicted):
            if document and not document.name:
                document.name = stem if len(entries) == 1 else f"{stem}, document {number}"
                document.named_after_file = True


def _documents(side: _Side, predicted: bool, warnings: list[str], progress: Meter) -> list[Document]:
    """One field for the whole side: where a system left no prediction, `clusters` is usually a copy of gold."""
    documents, lacking = [], []
    notes: list[tuple[str, str]] = []
    for entry in side.entries:
        progress.beat()
        document = entry.predicted if predicted and not entry.tidy else entry.given
        if document is None:
            lacking.append(quoted(entry.text.name) if entry.text.name else entry.text.file)
            document = replace(entry.text, clusters=[])
        elif not entry.tidy:
            said: list[str] = []
            document.take(progress.during(document.clusters), said)
            notes += [(document.path, warning) for warning in said]
        documents.append(document)
    warnings += _folded(notes)
    if lacking:
        warnings.append(
            f"{side.file} has no {'predicted clusters' if predicted else 'clusters'} for "
            f"{counted(len(lacking), 'document')}, scored as empty: {listed(lacking, 3)}."
        )
    return documents


def _check_gold(pairs: list[Pair], file: str, warnings: list[str]) -> None:
    bare = [quoted(gold.name) for gold, system in pairs if system.clusters and not gold.clusters]
    if not any(gold.clusters for gold, _ in pairs):
        warnings.append(f"Gold ({file}) has no mentions.")
    elif bare:
        warnings.append(
            f"Gold has no mentions in {counted(len(bare), 'document')} where the system has some: {listed(bare, 3)}."
        )


def _folded(notes: list[tuple[str, str]]) -> list[str]:
    """The first of each kind of warning, with a count of the rest. Each note is a file's name and a warning."""
    kinds: dict[str, list[str]] = {}
    for file, warning in notes:
        kinds.setdefault(_PARTICULARS.sub("", warning.removeprefix(file)), []).append(warning)
    return [
        continued(first, f" The same happens in {counted(len(rest), 'other document')}.") if rest else first
        for first, *rest in kinds.values()
    ]
