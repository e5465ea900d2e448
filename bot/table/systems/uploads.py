"""`/system`: uploading, reading, downloading and removing systems and packages."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct, structs

from bot.locales import Phrase, Refusal
from bot.packages.loading import build_package, is_package, parts_of
from bot.packages.package import Package
from bot.rules import BrokenSystem, System
from bot.rules.files import Files, pack, require_small, unpack
from bot.rules.names import fold
from bot.rules.translation import in_language
from bot.store import Write, systems, to_json, uploads
from bot.table import settings
from bot.table.chronicle.entry import ChronicleEntry
from bot.table.context import Context
from bot.table.packages import monsters, switches
from bot.table.systems.catalogue import (
    Listing,
    find_exactly,
    find_listing,
    package_listing,
    package_listings,
    upload_listings,
)
from bot.table.systems.loader import encode_files, stored_files
from bot.table.systems.short_form_review import short_form_warnings
from bot.table.table import may_change_table
from bot.table.turns.outdated import note_every_order

if TYPE_CHECKING:
    from bot.authoring.review import Review

T = TypeVar("T")

MOST_UPLOADS = 20  # for one person in a server
_SECONDS_TO_READ = 20
_LONGEST_DESCRIPTION = 200


class UploadedSystem(Struct, frozen=True):
    """A system that has just been uploaded."""

    review: "Review"
    in_play: bool  # whether this table has moved to it


class PackageStatus(Struct, frozen=True):
    """A package, and whether this version of it is on at this table."""

    package: Package
    on: bool
    warnings: list[Phrase]


class _PackageParts(Struct, frozen=True):
    id: str
    files: Files


async def require_uploader(context: Context) -> None:
    """Refuse anyone who is neither a GM nor a manager."""
    if not (context.is_gm or context.caller.manages_channel or context.caller.manages_server):
        raise Refusal("upload-needs-gm")


async def upload(context: Context, filename: str, content: bytes) -> UploadedSystem | PackageStatus:
    """Check a system or a package, and put it on offer in this server."""
    await require_uploader(context)
    read = await _in_worker(context, _read_upload, filename, content)
    parsed, files = await _with_earlier_parts(context, read) if isinstance(read, _PackageParts) else read
    if isinstance(parsed, Package):
        return await _upload_package(context, parsed, files)
    return await _upload_system(context, parsed, files)


async def look_up(context: Context, name: str | None) -> System | PackageStatus:
    """Return the system or package of this name or, with no name, the table's system."""
    if not name:
        return context.system
    listing = await find_listing(context, name)
    registry = context.services.systems
    if listing.package:
        return await _package_status(context, await registry.packages.by_hash(listing.hash))
    return in_language(await registry.by_hash(listing.hash), context.table.language)


async def table_system(context: Context) -> System:
    """Return the system that this table plays."""
    return context.system


async def system_by_hash(context: Context, content_hash: str) -> System:
    """Return one exact version of a system, in the table's language."""
    return in_language(await context.services.systems.by_hash(content_hash), context.table.language)


async def download(context: Context, name: str) -> tuple[str, bytes]:
    """Return a system or a package as a file's name and content."""
    return await _as_file(context, await find_listing(context, name))


async def _as_file(context: Context, listing: Listing) -> tuple[str, bytes]:
    if listing.uploader:
        _require_owner(context, listing)
    elif listing.package and not context.is_gm:
        package = await context.services.systems.packages.by_hash(listing.hash)
        if any(each.secret for each in package.references):
            raise Refusal("package-is-the-gms", name=listing.label)
    elif not listing.package:
        await context.services.systems.by_hash(listing.hash)  # a shipped one is stored when first opened
    files = await stored_files(context.database, listing.hash)
    file_stem = fold(listing.installed_id or listing.id).replace(" ", "-")
    return await asyncio.to_thread(pack, file_stem, files)


async def remove(context: Context, name: str) -> tuple[ChronicleEntry, tuple[str, bytes]]:
    """Take an upload off offer, and return its file so that nothing is lost.

    Tables that play it go on with their version.
    """
    listing = await find_exactly(context, name)
    if not listing.uploader:
        raise Refusal("system-is-installed", name=listing.label)
    file = await _as_file(context, listing)
    entry = ChronicleEntry("system-removed", context.person, listing.label)
    await context.commit(
        uploads.remove(context.caller.home_id, listing.key, listing.version),
        uploads.note_version(context.caller.home_id, listing.hash, listing.uploader.id),
        context.record(entry),
    )
    return entry, file


def _read_upload(filename: str, content: bytes) -> "tuple[Review | Package, bytes] | _PackageParts":
    """Return a package or a system's review, and the files to store. This runs in a worker."""
    from bot.authoring.review import review  # late, so that only the worker loads it

    files = unpack(filename, content)
    if not is_package(files):
        return review(files, short_form_warnings), encode_files(files)
    parts = parts_of(files)
    return _PackageParts(*parts) if parts else _built(files)


def _built(files: Files) -> tuple[Package, bytes]:
    return build_package(files), encode_files(files)


async def _with_earlier_parts(context: Context, parts: _PackageParts) -> tuple[Package, bytes]:
    """Return a package that is published as several files, with those that the server has already."""
    earlier = next((each for each in await package_listings(context) if each.id == parts.id), None)
    files = parts.files
    if earlier and (await context.services.systems.packages.by_hash(earlier.hash)).is_published:
        stored = await stored_files(context.database, earlier.hash)
        files = await _in_worker(context, _added_to, stored, files)
    require_small(parts.id, [len(each) for each in files.values()])
    return await _in_worker(context, _built, files)


def _added_to(stored: Files, files: Files) -> Files:
    _, earlier = parts_of(stored) or ("", {})
    return earlier | files


def _in_worker(context: Context, function: Callable[..., T], *arguments: object) -> Awaitable[T]:
    return context.services.workers.run(
        function, *arguments, seconds=_SECONDS_TO_READ, queue=context.person.id
    )


async def _upload_system(context: Context, system: "Review", files: bytes) -> UploadedSystem:
    """Store a system. A table that plays its id moves to it, if the caller may decide that."""
    if system.faults:
        raise BrokenSystem(system.faults + system.warnings)
    description = system.description[:_LONGEST_DESCRIPTION]
    listing = Listing(system.id, system.name, description, system.hash, context.person)
    writes = await _upload_writes(context, listing, files)
    in_play = fold(context.table.system) == fold(system.id) and may_change_table(
        context.table, context.caller
    )
    if in_play:
        writes.append(await note_every_order(context))
        writes.append(context.save_table(settings.with_system(context.table, listing)))
    await context.commit(*writes)
    return UploadedSystem(system, in_play)


async def _upload_package(context: Context, package: Package, files: bytes) -> PackageStatus:
    """Store a package, and turn it on here if the caller may decide that."""
    listing = structs.replace(package_listing(package), uploader=context.person)
    writes = await _upload_writes(context, listing, files)
    if may_change_table(context.table, context.caller):
        table = switches.apply_switch(context, context.table, switches.Switch(listing, on=True))
        writes.append(context.save_table(table))
    await context.commit(*writes)
    context.services.systems.packages.cache(package)
    status = await _package_status(context, package)
    if package.is_published:
        return status
    return structs.replace(status, warnings=status.warnings + await monsters.misfits(context, package))


async def _package_status(context: Context, package: Package) -> PackageStatus:
    compendium = await switches.table_compendium(context)
    is_on = any(each.hash == package.hash for each in compendium.packages)
    return PackageStatus(package, is_on, switches.missing_package_warnings(compendium))


async def _upload_writes(context: Context, listing: Listing, files: bytes) -> list[Write]:
    """Return the writes that store an upload. A new version belongs to whoever uploaded the first."""
    existing = await upload_listings(context)
    replaced = next((each for each in existing if each.key == listing.key), None)
    home_id = context.caller.home_id
    versions = [uploads.note_version(home_id, listing.hash, context.person.id)]
    if replaced:
        _require_owner(context, replaced)
        owner = replaced.uploader or context.person
        # The first release noted no versions.
        versions.append(uploads.note_version(home_id, replaced.hash, owner.id))
        version = replaced.version
        entry_kind = "system-replaced"
    else:
        _require_room(context, existing)
        owner = context.person
        version = 0
        entry_kind = "system-uploaded"
    body = to_json(structs.replace(listing, uploader=owner))
    return [
        *versions,
        systems.add(listing.hash, files),
        uploads.save(home_id, listing.key, owner.id, version, body, MOST_UPLOADS),
        context.record(ChronicleEntry(entry_kind, context.person, listing.label)),
    ]


def _require_room(context: Context, existing: list[Listing]) -> None:
    own = [each for each in existing if each.uploader and each.uploader.id == context.person.id]
    if len(own) >= MOST_UPLOADS:
        raise Refusal("uploads-too-many", most=MOST_UPLOADS)


def _require_owner(context: Context, listing: Listing) -> None:
    """Refuse anyone but the uploader and the server's managers."""
    assert listing.uploader
    if listing.uploader.id != context.person.id and not context.caller.manages_server:
        raise Refusal("upload-is-anothers", name=listing.id, uploader=listing.uploader.name)
