-- `card_id` is the message that shows a check, or 0. It is noted only where another check may redraw it.
-- `waiting_since` is when the newest of its waits began, or 0 if it waits for nobody.
ALTER TABLE checks ADD COLUMN card_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE checks ADD COLUMN waiting_since BIGINT NOT NULL DEFAULT 0;
-- A check that is open already has waited since it was made, which its id tells.
UPDATE checks SET waiting_since = id / 4194304000 + 1420070400 WHERE is_open;
CREATE INDEX waiting_checks ON checks (table_id, waiting_since) WHERE waiting_since > 0;

-- Each change to a character's stats, in order, so that a void or an Undo can go through them again.
-- `source_id` is the check or the Undo's memo that made it, or 0.
CREATE TABLE sheet_history (
    character_id BIGINT NOT NULL,
    number       INTEGER NOT NULL,
    guild_id     BIGINT,
    source_id    BIGINT NOT NULL,
    body         TEXT NOT NULL,
    PRIMARY KEY (character_id, number)
);
CREATE INDEX sheet_history_by_source ON sheet_history (character_id, source_id, number);

-- At least as many bytes as a person or a server has stored. The other's id is 0.
CREATE TABLE usage (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- Who uploaded each version in `systems`. `unused_since` is when nothing was found to use it, or 0.
CREATE TABLE upload_versions (
    home_id      BIGINT NOT NULL,
    hash         TEXT NOT NULL,
    uploader_id  BIGINT NOT NULL,
    unused_since BIGINT NOT NULL,
    PRIMARY KEY (home_id, hash)
);

-- Text keeps a mention as "@Name". This says whose name that is, so that it can be forgotten.
CREATE TABLE mentions (
    home_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (home_id, user_id, body)
) WITHOUT ROWID;

-- Each thread in which something was stored, so that it can be read along with its channel.
CREATE TABLE threads (
    channel_id INTEGER PRIMARY KEY,
    guild_id   BIGINT,
    parent_id  BIGINT NOT NULL,
    is_private BOOLEAN NOT NULL,
    name       TEXT NOT NULL
);
CREATE INDEX threads_by_parent ON threads (parent_id);

-- When a reminder or a deadline may next be due in a channel. `parent_id` is 0 outside a thread.
CREATE TABLE alarms (
    channel_id BIGINT NOT NULL,
    table_id   BIGINT NOT NULL,
    guild_id   BIGINT,
    parent_id  BIGINT NOT NULL,
    due_at     BIGINT NOT NULL,
    version    INTEGER NOT NULL,
    PRIMARY KEY (channel_id, table_id)
) WITHOUT ROWID;
CREATE INDEX alarms_by_time ON alarms (due_at);

-- A person has been reminded of all that they held up in a channel before `sent_at`.
CREATE TABLE reminders (
    channel_id BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    guild_id   BIGINT,
    sent_at    BIGINT NOT NULL,
    PRIMARY KEY (channel_id, user_id)
) WITHOUT ROWID;

-- Who wants no reminders from a table.
CREATE TABLE mutes (
    table_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    guild_id BIGINT,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;

-- A model's summary of a channel's story, up to the entry `told_to`.
-- `claim` names the latest try at writing it, which began when `tried_at` was the newest entry.
CREATE TABLE summaries (
    channel_id INTEGER PRIMARY KEY,
    guild_id   BIGINT,
    claim      BIGINT NOT NULL,
    tried_at   BIGINT NOT NULL,
    told_to    BIGINT NOT NULL,
    text       TEXT NOT NULL
);

-- The tokens spent on the latest day of use, by a server or a DM. The `home_id` 0 is the whole bot.
CREATE TABLE model_tokens (
    home_id INTEGER PRIMARY KEY,
    day     INTEGER NOT NULL,
    spent   INTEGER NOT NULL
);

-- How far a model in the GM's seat has got in a channel. `parent_id` is 0 outside a thread.
CREATE TABLE model_seats (
    channel_id BIGINT PRIMARY KEY,
    table_id   BIGINT NOT NULL,
    guild_id   BIGINT,
    parent_id  BIGINT NOT NULL,
    called_at  BIGINT NOT NULL,  -- since when it has had something to look at, or 0
    calls      BIGINT NOT NULL,  -- how often it has been called
    answered   BIGINT NOT NULL,  -- the last chronicle entry that it has dealt with
    shown      BIGINT NOT NULL,  -- the last of its own entries that has been posted
    turn_taken TEXT NOT NULL,    -- the order and the turn in which it last acted
    failed_at  BIGINT NOT NULL,  -- the newest entry when its last request failed, or 0
    fault      TEXT NOT NULL,    -- the id of the message that told the table so
    version    BIGINT NOT NULL
);
CREATE INDEX called_model_seats ON model_seats (called_at) WHERE called_at > 0;

-- The tables that have a request under way. A claim lapses unless its process renews it.
CREATE TABLE model_claims (
    table_id  BIGINT PRIMARY KEY,
    guild_id  BIGINT,
    holder    BIGINT NOT NULL,
    lapses_at BIGINT NOT NULL
);
