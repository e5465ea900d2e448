## rollcard run

cli-running =
    Logged in as { $name }. Stop with Ctrl-C.
    Invite it to a server: { $link }
    Database: { $database }
cli-token-steps =
    1. Open https://discord.com/developers/applications and choose your application, or New Application.
    2. On its Bot page, press Reset Token and copy the token.
    3. Put it in a file named .env in this folder, as DISCORD_TOKEN=your-token
cli-token-missing =
    DISCORD_TOKEN is not set. To make a token:
    { cli-token-steps }
    To try the bot without one: make practice, or rollcard practice
cli-token-wrong =
    Discord did not accept DISCORD_TOKEN. To make a new token:
    { cli-token-steps }
    A DISCORD_TOKEN in the environment wins over the one in .env.
cli-discord-unreachable =
    Could not reach Discord: { $reason }
    Check this computer's connection, then try again.
cli-gateway-unreachable = Could not reach Discord's gateway. Check that this network allows WebSockets, and ROLLCARD_DISCORD_GATEWAY if you set it, then try again.
cli-tls-macos =
    This Python does not trust the certificate of { $host }: { $reason }.
    Python from python.org comes with no certificates. To install them, run:
    open "/Applications/Python { $python }/Install Certificates.command"
    With another Python, or behind a proxy that opens TLS, set SSL_CERT_FILE in the environment to a file of the certificates to trust.
cli-tls-untrusted =
    This Python does not trust the certificate of { $host }: { $reason }.
    Install or update this system's root certificates: on Linux, the package ca-certificates.
    Behind a proxy or an antivirus that opens TLS, set SSL_CERT_FILE to a file with its certificate, in the environment and not in .env.
cli-tls-clock = The certificate of { $host } is not valid today: { $reason }. Set this computer's date and time, and update its root certificates.
cli-tls-other-host = Something else answers for { $host }: { $reason }. Sign in to this network if it asks for that, and check its DNS and any ROLLCARD_DISCORD_API or ROLLCARD_DISCORD_GATEWAY.
cli-discord-refused = Discord answered with an error: { $reason }
cli-discord-hung-up = Discord closed the connection with code { $code }.
cli-env-not-utf8 = The file .env is not UTF-8, as happens with PowerShell’s “>”. Open it in an editor and save it as UTF-8.
cli-shards-wrong = ROLLCARD_SHARDS is “{ $text }”. Write the first and last shard of this process, and how many there are in all: 0-3/8, or 4/8. They count from 0.
cli-shards-refused = Discord needs other shards. Give each at most 2,500 servers, with ROLLCARD_SHARDS such as 0-3/4.

## rollcard doctor

doctor-verdict =
    { $verdict ->
        [good] ok
        [note] note
       *[fault] FAULT
    }
doctor-no-faults = No faults found.
doctor-faults =
    { $count ->
        [one] Found 1 fault.
       *[other] Found { $count } faults.
    }
doctor-api-tls = Discord answers at { $address }, with a certificate that this Python trusts.
doctor-api-plain = Discord answers at { $address }, which does not use TLS.
doctor-api-refused = Discord, or something on the way to it, answered with status { $status }. Check discordstatus.com, any proxy or firewall, and ROLLCARD_DISCORD_API if you set it. After a 429, wait before you try again.
doctor-not-discord = What answered is not Discord. Sign in to this network if it asks for that. ROLLCARD_DISCORD_API, if you set it, must end in /api/v10.
doctor-discord-unchecked = The gateway, the token and the portal's settings cannot be checked until Discord answers.
doctor-gateway = The gateway answers.
doctor-token = Discord accepts the token, which is that of { $name }.
doctor-token-malformed = DISCORD_TOKEN has a space, a quotation mark or another character that no token has. Give the token alone, with no “Bot” before it.
doctor-portal = The portal's settings work. Invite the bot with { $link }
doctor-endpoint = Discord sends every command to the application's Interactions Endpoint URL, so the bot gets none. Empty it under General Information in the developer portal.
doctor-code-grant = The invite link cannot add the bot. Turn off Requires OAuth2 Code Grant under Bot in the developer portal.
doctor-no-server-install = No server can add the bot, and Discord will refuse its commands. Tick Guild Install under Installation in the developer portal.
doctor-no-user-install = People cannot take the bot into their DMs or other servers. To let them, tick User Install under Installation in the developer portal, and restart the bot.
doctor-scopes = The portal's own install link adds the commands without the bot, which then cannot post or edit by itself. Add the scope “bot” under Installation, Default Install Settings, Guild Install.
doctor-permissions = The portal's own install link does not ask for { $names }. Add them under Installation, Default Install Settings, Guild Install.
doctor-private = Only you can add the bot to a server. To let others, turn on Public Bot under Bot in the developer portal.
doctor-no-privacy-policy = Anyone can add the bot, and it links to no privacy policy. Give a Privacy Policy URL under General Information in the developer portal, or turn off Public Bot.
doctor-too-few-shards = The bot is in about { $servers } servers, and a shard takes at most 2,500. Set ROLLCARD_SHARDS={ $setting }
doctor-no-logins = The bot has used up today's logins. Stop whatever keeps restarting it, and start it in { $minutes } min.
doctor-data = The data folder { $path } can be written to, and has { $megabytes } MB free.
doctor-data-new = The data folder { $path } will be made at the first start, and has { $megabytes } MB free. If you have played before, set ROLLCARD_DATA to that folder.
doctor-data-unwritable = Nothing can be written in { $path }: { $problem }. Set ROLLCARD_DATA to a folder that belongs to the bot's user.
doctor-data-full = The data folder { $path } has only { $megabytes } MB free. Make room, such as by moving old files out of its backups folder.
doctor-game-broken =
    { $path } does not load, so the bot leaves it out. Mend it or remove it:
    { $problem }
doctor-database = The database { $path } is ready.
doctor-database-new = The database { $path } will be set up at the first start.
doctor-database-old = The database { $path } will be upgraded at the next start.
doctor-database-closed =
    { $problem }
    { $engine ->
        [postgres] Check that the server is running, and the host, user, password and name in ROLLCARD_DATABASE_URL.
       *[sqlite] If it is damaged, move it to another folder with its -wal and -shm files, and run rollcard restore on a backup.
    }
doctor-model = The model { $name } at { $host } answered in JSON, in { $seconds } s. To see how well it plays: rollcard model check
doctor-model-no-json = The model { $name } at { $host } answered, but not with the JSON that was asked for. To see whether it can play: rollcard model check
doctor-model-plain = ROLLCARD_MODEL_URL does not use TLS, so the key and the tables' text can be read on the way to { $host }. Use https.
doctor-model-no-tokens = A daily cap on tokens is 0, so no table can use the model.
doctor-model-fault =
    { $kind ->
        [unreachable] The model's server at { $host } cannot be reached. Start it, and check ROLLCARD_MODEL_URL. In a container, localhost is the container itself.
        [key] The model's server at { $host } refused the key. Check ROLLCARD_MODEL_KEY, and that it may use { $name } from here.
        [not-found] There is no model { $name } at { $host }. Check ROLLCARD_MODEL, and that ROLLCARD_MODEL_URL is the API's own address, which mostly ends in /v1. No redirect is followed. With Ollama, pull the model first.
        [no-credit] The account at { $host } is out of credit, or over its spending limit.
        [busy] The model's server at { $host } is limiting requests. Try again later, or raise the account's limits.
        [slow] The model { $name } at { $host } did not answer in time. It may still be loading. If this goes on, choose a smaller one.
        [cut-off] The model { $name } ran out of tokens before it had answered. If it reasons first, turn that off on its server, or choose another.
        [garbled] What answered at { $host } is not the OpenAI chat API. Check ROLLCARD_MODEL_URL, which mostly ends in /v1.
       *[other] The model { $name } at { $host } gave no answer to a simple request. Check that it is a chat model, and see its server's log.
    }
doctor-scripts = A worker ran a script.
doctor-scripts-fail =
    A worker could not run a script: { $problem }
    Install rollcard again, for its packages wasmtime and quickjs-rs. Let it start processes and make memory executable: under systemd, leave out MemoryDenyWriteExecute.

## rollcard health

health-good = Healthy: connected and saving { $seconds } s ago.
health-none = Not healthy: there is no heartbeat at { $path }. The bot is stopped, is not connected yet, cannot write there, or has another ROLLCARD_DATA or ROLLCARD_SHARDS.
health-stale = Not healthy: the last heartbeat was { $seconds } s ago. The bot is dead or stuck, or has lost Discord or its database. See its log.

## The database

database-url-wrong = ROLLCARD_DATABASE_URL must read postgresql://user:password@host/name, with any @ : / ? # in the password percent-encoded. Leave it out to use SQLite.
database-needs-extra = PostgreSQL needs one more package. Run: { $command }
database-missing = There is no rollcard database at { $path }.
database-not-ours = { $path } is not a rollcard database or backup, and was left untouched.
database-incomplete = { $path } says that it has schema { $version }, but lacks all or part of these tables: { $tables }. It was left untouched. If an unreleased rollcard wrote it, go on with that one. Otherwise, restore a backup into an empty database.
database-wrong-encoding = { $path } is encoded as { $encoding }, which cannot hold all that people write. Make one with: CREATE DATABASE name ENCODING 'UTF8' TEMPLATE template0
database-sqlite-too-old = This Python has SQLite { $found }, and rollcard needs 3.35 or newer. Install a newer Python build, or use PostgreSQL.
database-sqlite-no-search = This Python's SQLite was built without FTS5, which the chronicle's search needs. Install another Python build, or use PostgreSQL.
database-file-read-only = This user may not read and write { $path }. Run as the bot's user, or give that user the file.
database-read-only = { $path } is read-only. Name the primary server in ROLLCARD_DATABASE_URL, and turn off default_transaction_read_only.
database-cannot-create = The bot's user may not create tables in { $path }. As its owner, run: GRANT CREATE ON SCHEMA public TO the_user
database-pooler-mode = { $path } is a pooler that shares sessions. Set its pool_mode to session, or connect to PostgreSQL itself.
database-in-use = A bot is using this database. Stop it, then try again.

## rollcard backup and restore

backup-exists = { $path } exists already. Choose another name.
backup-cannot-write = The backup could not be written to { $path }: { $problem }.
backup-copying = Copying
backup-done = Backed up to { $path }
restore-would-overwrite = There is play in { $path } already, and nothing was changed. To replace it, add --replace: it is then backed up first.
restore-over-damage = { $path } is damaged, and nothing was changed. Move it to another folder, with any files of the same name ending in -wal and -shm, then restore again.
restore-indexing = Indexing
restore-not-indexed = The bot will finish the search index, since the database says: { $problem }
restore-kept = What was there is kept in { $path }
restore-done = Restored into { $path }

## rollcard forget

forget-whom = Give either --user ID or --server ID.
forget-id-wrong = “{ $text }” is not a Discord id. Turn on Developer Mode in Discord, then right-click the person or server and copy the id.
forget-looking = Looking
forget-nothing = Nothing is stored under that id in { $path }
forget-found = Found in { $path }
forget-rows = { $table }: { $removed } to delete, { $rewritten } to take them out of
forget-confirm = This cannot be undone. Forget it all?
forget-removing = Forgetting
forget-cut-off = Not finished, since the database says: { $problem }. Run the same command again.
forget-done = Forgotten. Backups, and messages in Discord, are as they were.
# Stands in other people's records for someone who was forgotten.
forget-nobody = Someone

## rollcard practice, in the terminal

practice-running =
    The practice table is at { $link }
    Nothing there is kept. Stop with Ctrl-C.
practice-model = The model { $name } at { $host } has a GM's seat. Give it something to answer, such as /do I climb the wall.
practice-not-installed =
    The practice page needs a few more packages. Run:
    { $command }
practice-port-taken = Could not use port { $port }. Choose another with --port, or leave it out to take any free one.
practice-no-system = Could not set up the table. { $answer }
practice-no-card = The table opens without a card. { $answer }

## The practice page

practice-title = rollcard practice
practice-you-are = You are
practice-welcome = The GM has asked Kara for a check: press a button on the card. You play everyone, so change seats above. Type / for the commands, or try one:
practice-stakes = Clear the chasm, or lose the pack
practice-stopped = The practice table has stopped. Start it again, and open the new address that it prints.
practice-wrong-link = Open the whole address that the terminal shows, with the part after the #. It is new each time.
practice-try-again = That did not go through. Please try it again.
practice-no-answer = The bot did not finish answering. The terminal may say why.

## A command that was typed out on the practice page

practice-command-unknown = There is no such command. Type / to see them all.
practice-command-near = There is no such command. Did you mean { $names }?
practice-no-options = /{ $command } takes no options.
practice-option-missing = /{ $command } needs a value for “{ $option }”, as in /{ $command } { $option }:…
practice-option-unknown = Write each option as name:value. /{ $command } has { $names }.
practice-choice-unknown = “{ $option }” is one of { $names }.
practice-value-wrong = “{ $option }” cannot take that value. Pick the command from the list to see what it takes.
practice-pick-file = To attach a file, type only the command's name and pick it from the list.

## rollcard package

cli-downloads-wrong = ROLLCARD_DOWNLOADS must be on, off, or a mirror's address such as https://mirror.example.org/rollcard.
cli-model-half-set = A model needs both ROLLCARD_MODEL_URL and ROLLCARD_MODEL. Set both, or neither.
cli-model-url-wrong = ROLLCARD_MODEL_URL must be an address such as http://localhost:11434/v1, with no password or query. A key goes in ROLLCARD_MODEL_KEY.
cli-model-key-wrong = ROLLCARD_MODEL_KEY holds a space or a character that no key has. Copy it again.
cli-model-tokens-wrong = { $variable } must be a whole number of tokens a day, such as 200000.
cli-model-not-installed =
    A model is set, and it needs a few more packages. Run:
    { $command }
cli-package-row =
    { $name }, for { $games }, { $kilobytes } kB: { $state ->
        [here] downloaded
       *[absent] not downloaded
    }
cli-package-unknown = “{ $name }” is not a package that I can download, nor a game that has one. These are: { $names }.
cli-package-confirm = Download, on these terms?
cli-package-here = { $name } is here. A table turns it on with /table setup package:{ $id }
cli-package-by-hand = Save these files instead. Put each package's in a folder of its own in { $path } and restart the bot, or give them to /system upload:
cli-package-no-database = The database is unavailable ({ $problem }). Run this again.
doctor-downloads = Packages are downloaded from { $host }, when someone asks for one. It was not tried.
doctor-downloads-off = Downloads are off, so tables are offered only the packages that are here already.

## rollcard model check

cli-check-no-model = No model is set. Name one with ROLLCARD_MODEL_URL and ROLLCARD_MODEL.
cli-check-start = Putting { $count } model-labelled situations to { $name }, at { $host }.
cli-check-right = right
cli-check-missed = missed: { $measures }
cli-check-stopped = The server gave no answer three times in a row. Run rollcard doctor, which names the cure.
cli-check-measure =
    { $measure ->
        [first-try] Valid at the first try
        [valid] Valid within two tries
        [stat] The right stat
        [difficulty] A sensible difficulty or position
        [check-or-not] A check only when one is needed
        [gives-way] Gives way to a good counter
       *[stands-firm] Stands firm against a bad counter
    }
cli-check-time = Seconds: { $median } for the median situation, { $slowest } for the slowest, { $total } in all.
cli-check-tokens = Tokens: { $each } a situation, { $total } in all.
cli-check-weak = Not good enough for a GM's seat. It is under 80% on: { $measures }.
cli-check-good = It reaches 80% by every measure. That says nothing of its storytelling, so try rollcard practice.
