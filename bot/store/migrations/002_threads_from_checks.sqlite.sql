-- A check has always known its thread's parent. The name is learned when the bot is next used there.
INSERT INTO threads (channel_id, guild_id, parent_id, is_private, name)
SELECT channel_id, guild_id, json_extract(body, '$.parent_id'), json_extract(body, '$.private_thread') IS TRUE, ''
FROM (SELECT channel_id, max(number) AS number FROM checks GROUP BY channel_id) AS newest
JOIN checks USING (channel_id, number)
WHERE json_extract(body, '$.parent_id') IS NOT NULL;
