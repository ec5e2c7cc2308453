"""Opening the CSV files that hold a TSE dataset, zipped or not, and never the same rows twice."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from isal import isal_zlib

from apura.errors import ApuraError
from apura.races import Office
from apura.sources.datasets import STATES, TSE_DATASETS
from apura.sources.names import NATIONAL_AREAS, Slot, area_of, recognise

# TSE's largest zips are about 0.6 GB and its largest CSV files under 10 GB.
MAX_ZIP_BYTES = 10 * 10**9
MAX_CSV_BYTES = 50 * 10**9
MAX_EXPANSION = 500
_EXPANSION_APPLIES_FROM_BYTES = 10**8

# isal's stubs declare the class as an instance.
_InflateError: type[Exception] = isal_zlib.error  # type: ignore[assignment]

BY_HAND = (
    "You can download files by hand, in a browser, and run `apura fetch --source FOLDER`; "
    "docs/data.md lists their addresses and names."
)


def refuse_larger(label: object, size: int, limit: int) -> None:
    if size > limit:
        raise ApuraError(
            f"{label} holds {size / 1e9:.3g} GB, past the limit of {limit / 1e9:g} GB. No official "
            "file is that large: check where it came from."
        )


def refuse_web_page(label: object, start: bytes) -> None:
    if start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise ApuraError(
            f"{label} is a web page instead of data, probably the server's refusal. {BY_HAND}"
        )


@contextmanager
def zip_faults(label: object) -> Iterator[None]:
    """Turn the many ways in which a zip fails to read into one message."""
    try:
        yield
    except (BadZipFile, EOFError, _InflateError, RuntimeError, UnicodeError) as error:
        raise ApuraError(
            f"{label} is a truncated, damaged or unreadable zip ({error}). Download it again."
        ) from None


def members_by_area(label: object, archive: ZipFile, slot: Slot) -> dict[str, ZipInfo]:
    wanted = (TSE_DATASETS[slot.dataset].stem, slot.year)
    by_area: dict[str, ZipInfo] = {}
    for member in archive.infolist():
        name = PurePosixPath(member.filename).name
        found = recognise(name) if name.lower().endswith(".csv") else None
        dataset = TSE_DATASETS.get(found.dataset) if found else None
        if not found or not dataset or (dataset.stem, found.year) != wanted:
            continue
        if by_area.setdefault(area_of(name), member).CRC != member.CRC:
            raise ApuraError(f"{label} holds two different copies of {name}. Keep one.")
    return by_area


def choose_members(label: object, archive: ZipFile, slot: Slot) -> list[ZipInfo]:
    """The one member that holds the slot's rows or, in a set of no office, those of the states."""
    by_area = members_by_area(label, archive, slot)
    areas = _areas_by_preference(slot)
    chosen = [by_area[area] for area in areas if area in by_area][:1]
    if not chosen and not slot.office:
        chosen = [by_area[area] for area in sorted(by_area)]
    if not chosen:
        parts = [TSE_DATASETS[slot.dataset].stem, str(slot.year or ""), areas[0].upper()]
        raise ApuraError(
            f"{label} has no member {'_'.join(filter(None, parts))}.csv; it holds "
            f"{', '.join(archive.namelist()[:3])}. Download it again: TSE has reissued its old "
            "headerless .txt files as CSV."
        )
    _refuse_expansion(label, chosen)
    return chosen


def _areas_by_preference(slot: Slot) -> tuple[str, ...]:
    if slot.office is Office.PRESIDENT:
        return NATIONAL_AREAS
    if slot.office is Office.GOVERNOR and slot.part:
        return (slot.part,)
    return ("brasil", "") if slot.office or slot.is_of_mayors else NATIONAL_AREAS[::-1]


def governors_slots(by_area: dict[str, ZipInfo], slot: Slot) -> list[Slot]:
    """A zip's governors: by state or else all together, in a `_BRASIL` that is more than `_BR`."""
    if states := [slot.of_governors(state) for state in STATES if state in by_area]:
        return states
    is_copy = {"br", "brasil"} <= by_area.keys() and by_area["br"].CRC == by_area["brasil"].CRC
    return [slot.of_governors()] if "brasil" in by_area and not is_copy else []


def _refuse_expansion(label: object, members: list[ZipInfo]) -> None:
    expanded = sum(member.file_size for member in members)
    packed = sum(member.compress_size for member in members)
    refuse_larger(f"Unzipped, {label}", expanded, MAX_CSV_BYTES)
    if expanded > max(MAX_EXPANSION * packed, _EXPANSION_APPLIES_FROM_BYTES):
        raise ApuraError(
            f"{label} expands to more than {MAX_EXPANSION} times its size, which no official file "
            "does. Check where it came from."
        )


@contextmanager
def _open_data(path: Path, limit: int) -> Iterator[IO[bytes]]:
    refuse_larger(path, path.stat().st_size, limit)
    with path.open("rb") as stream:
        refuse_web_page(path, stream.peek())
        yield stream


@contextmanager
def open_zip(path: Path) -> Iterator[ZipFile]:
    with _open_data(path, MAX_ZIP_BYTES) as stream, zip_faults(path), ZipFile(stream) as archive:
        if any(member.header_offset < 0 for member in archive.infolist()):
            raise BadZipFile("its beginning is missing")
        yield archive


@contextmanager
def open_members(path: Path, slot: Slot) -> Iterator[dict[str, IO[bytes]]]:
    """The streams to read, by member name. An unzipped file is its own only member."""
    if path.suffix.lower() != ".zip":
        with _open_data(path, MAX_CSV_BYTES) as stream:
            yield {path.name: stream}
        return
    with open_zip(path) as archive:
        members = choose_members(path, archive, slot)
        yield {member.filename: _open(archive, member) for member in members}


def _open(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
        raise BadZipFile("it is not compressed with Deflate, as TSE's are")
    stream = archive.open(member)
    if member.compress_type == ZIP_DEFLATED:
        # ISA-L inflates twice as fast as zlib. Should zipfile rename this, only speed is lost.
        stream._decompressor = isal_zlib.decompressobj(-15)  # type: ignore[attr-defined]
    return stream


def content_sha256(path: Path, slot: Slot) -> str:
    """The hash of the chosen members' bytes, which is the same zipped and unzipped."""
    digest = hashlib.sha256()
    with open_members(path, slot) as members:
        for stream in members.values():
            while block := stream.read(1 << 22):
                digest.update(block)
    return digest.hexdigest()
