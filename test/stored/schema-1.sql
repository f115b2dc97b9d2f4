--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: wdo_remove(text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.wdo_remove(id text, wdo text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(id));
    WITH 
    wdo_data_removed AS (DELETE FROM wdo_data WHERE instance_id = id AND (wdo IS NULL OR name = wdo)),
    wdo_overflow_removed AS (DELETE FROM wdo_overflow WHERE instance_id = id AND (wdo IS NULL OR name = wdo)) SELECT NULL;
  $$;


--
-- Name: wdo_save(jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.wdo_save(stored jsonb) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(stored->>'instanceId'));
    WITH 
    wdo_input AS (SELECT wdo->>'instanceId' AS instance_id, wdo->>'name' AS name,
  (wdo->'overflowCount')::int AS overflow_count, (wdo->'checksum')::int AS checksum, wdo->>'piece' AS piece, wdo->'overflow' AS overflow FROM (SELECT stored AS wdo) input),
    wdo_data_written AS (
      INSERT INTO wdo_data SELECT instance_id, name, overflow_count, checksum, piece FROM wdo_input 
  ON CONFLICT (instance_id, name) DO UPDATE
  SET overflow_count = excluded.overflow_count, checksum = excluded.checksum, piece = excluded.piece
  WHERE wdo_data.checksum <> excluded.checksum OR wdo_data.piece <> excluded.piece
    OR wdo_data.overflow_count <> excluded.overflow_count
    ), wdo_overflow_written AS (
      INSERT INTO wdo_overflow SELECT instance_id, name, record.sequence, record.piece
      FROM wdo_input, jsonb_to_recordset(overflow) AS record(sequence int, piece text) 
  ON CONFLICT (instance_id, name, sequence) DO UPDATE SET piece = excluded.piece
  WHERE wdo_overflow.piece <> excluded.piece
    ), wdo_overflow_trimmed AS (
      DELETE FROM wdo_overflow WHERE ctid = ANY (ARRAY(
        SELECT surplus.ctid FROM wdo_input input, LATERAL (
          SELECT ctid FROM wdo_overflow
          WHERE instance_id = input.instance_id AND name = input.name AND sequence > input.overflow_count OFFSET 0
        ) surplus))
    ) SELECT NULL;
  $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: at_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_history (
    instance_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    entry text NOT NULL
);


--
-- Name: at_instances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_instances (
    id text NOT NULL COLLATE pg_catalog."C",
    claimed_until bigint DEFAULT 0 NOT NULL,
    seq integer NOT NULL,
    version_id integer NOT NULL,
    state text COLLATE pg_catalog."C",
    revision integer NOT NULL,
    completed smallint NOT NULL,
    restricted smallint NOT NULL,
    parked smallint NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    wake_at bigint,
    details text NOT NULL
);


--
-- Name: at_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_outbox (
    instance_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    wake_at bigint,
    claimed_until bigint DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    message text NOT NULL
);


--
-- Name: at_readers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_readers (
    user_id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    instance_id text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: at_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_results (
    instance_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    result text NOT NULL
);


--
-- Name: at_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_schema (
    version integer NOT NULL
);


--
-- Name: at_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.at_versions (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    hash text NOT NULL,
    deployed_at bigint NOT NULL,
    summary text NOT NULL,
    definition text NOT NULL
);


--
-- Name: wdo_data; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wdo_data (
    instance_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    overflow_count integer NOT NULL,
    checksum integer NOT NULL,
    piece character varying(3900) NOT NULL
)
WITH (fillfactor='80');


--
-- Name: wdo_overflow; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wdo_overflow (
    instance_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    sequence integer NOT NULL,
    piece character varying(3900) NOT NULL
);


--
-- Data for Name: at_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_history VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 1, '{"event":"OnCreate","user":"owner","row":1,"rows":[1,2],"at":1893456000000,"by":"OR8Q5N9T","version":1,"revision":1,"from":null,"to":"Open","messages":[{"id":"01a2d7d7-664c-76b3-8251-8223a7707ea5","to":"reviewer","subject":"Review"}],"changes":[{"attribute":"Doc.text","to":"<a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> … (8400 characters)"},{"attribute":"Doc.flag","to":true},{"attribute":"Doc.int32","to":-7},{"attribute":"Doc.int64","to":"9007199254740993"},{"attribute":"Doc.double","to":0.1},{"attribute":"Doc.money","to":12.34},{"attribute":"Doc.date","to":"2030-12-31"},{"attribute":"Doc.datetime","to":"2030-12-31T09:30:00.000Z"},{"attribute":"Lines[0].text","to":"one"},{"attribute":"Lines[1].text","to":"two"},{"attribute":"Fields.Topic","to":"Roofs"}]}');
INSERT INTO public.at_history VALUES ('01a2d7d7-6654-7e0d-b4cf-9edebe2720b0', 1, '{"event":"OnCreate","user":"owner","row":1,"rows":[1],"at":1893456000000,"by":"OR8Q5N9T","version":1,"revision":1,"from":null,"to":"Open","changes":[{"attribute":"Fields.n","to":1}]}');


--
-- Data for Name: at_instances; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_instances VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 0, 1, 1, 'Open', 1, 0, 0, 0, 'owner', 1893456000000, 1893456000000, 1893459600000, '{"timer":{"dueAt":1893459600000,"intervalMs":3600000},"access":{"grants":[{"role":"Reviewer","userId":"reviewer"}],"authors":[],"readers":[]},"tracking":[{"recipient":"reviewer","subject":"Review","sentAt":1893456000000,"reply":null,"tokenHashes":["NZ-7YZbHAAHNBGVbX-o-xiItCWGbZHRx4jJlLk0hwWs"]}],"hasFields":true}');
INSERT INTO public.at_instances VALUES ('01a2d7d7-6654-7e0d-b4cf-9edebe2720b0', 0, 1, 2, 'Open', 1, 0, 0, 0, 'owner', 1893456000000, 1893456000000, NULL, '{"hasFields":true}');


--
-- Data for Name: at_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_outbox VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', '01a2d7d7-664c-76b3-8251-8223a7707ea5', 1893456000000, 0, 0, NULL, '{"id":"01a2d7d7-664c-76b3-8251-8223a7707ea5","instanceId":"24b26b6e-4deb-80ad-843d-9c111640fbd6","definition":"review","to":"reviewer","subject":"Review","text":"Yes?","token":"24b26b6e-4deb-80ad-843d-9c111640fbd6.da7934abbaa0105a267f4c8fa3c63bee"}');


--
-- Data for Name: at_readers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_readers VALUES ('owner', 1893456000000, '24b26b6e-4deb-80ad-843d-9c111640fbd6');
INSERT INTO public.at_readers VALUES ('reviewer', 1893456000000, '24b26b6e-4deb-80ad-843d-9c111640fbd6');
INSERT INTO public.at_readers VALUES ('owner', 1893456000000, '01a2d7d7-6654-7e0d-b4cf-9edebe2720b0');


--
-- Data for Name: at_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_results VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'create', '{"id":"24b26b6e-4deb-80ad-843d-9c111640fbd6","definition":"review","version":1,"state":"Open","revision":1,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":"2030-01-01T01:00:00.000Z","data":{"Doc":{"text":"<a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 <a> & 😀\r\n\u0000 ","flag":true,"int32":-7,"int64":"9007199254740993","double":0.1,"money":12.34,"date":"2030-12-31","datetime":"2030-12-31T09:30:00.000Z"},"Lines":[{"text":"one"},{"text":"two"}],"Fields":{"Topic":"Roofs"}},"result":null}');


--
-- Data for Name: at_schema; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_schema VALUES (1);


--
-- Data for Name: at_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_versions VALUES (1, 'review', 1, '92f2001de8cfa1ffd5b436c27ee98d8994edec0662ee88176bad8f0b8761964d', 1893456000000, '{"states":["Open","Late","Done"],"readerRoles":["Reviewer"],"changers":[],"plugins":[],"allowPlugins":[]}', '{"name":"review","commonScript":"function ask() { session.sendMessage({ to: \"reviewer\", subject: \"Review\", text: \"Yes?\", track: true }); }","roles":["Reviewer"],"wdos":{"Doc":{"attributes":{"text":{"type":"STRING"},"flag":{"type":"BOOLEAN"},"int32":{"type":"INT32"},"int64":{"type":"INT64"},"double":{"type":"DOUBLE"},"money":{"type":"MONEY"},"date":{"type":"DATE"},"datetime":{"type":"DATETIME"}}},"Lines":{"attributes":{"text":{"type":"STRING"}},"list":true}},"actionTable":[{"ID":"","Caption":"","State":"","NewState":"Open","EventType":"OnCreate","Condition":"true","EvaluationOrder":"","Action":"ask(); session.grantRole(\"Reviewer\", \"reviewer\"); session.fields.Topic = \"Roofs\"","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"","NewState":"Open","EventType":"OnEnter","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"60","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Late","EventType":"OnExpiry","Condition":"true","EvaluationOrder":"","Action":"Doc.int64 += 1n","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Done","EventType":"OnReceive","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"","RowACL":"","TransitionACL":"Reviewer","DesignToolFields":"","CompensatingAction":"","Flags":"0"}]}');
INSERT INTO public.at_versions VALUES (2, 'legacy', 1, '813f2b8d858c2d0795eb6aad23d08a74e0192082599dcbba3d6477ba9c8520d0', 1893456000000, '{"states":["Open","Done"],"readerRoles":[],"changers":[["Open",null]],"plugins":[],"allowPlugins":[]}', '{"name":"legacy","scriptLanguage":"vbscript","actionTable":[{"ID":"","Caption":"","State":"","NewState":"Open","EventType":"OnCreate","Condition":"True","EvaluationOrder":"","Action":"WorkflowSession.Fields(\"n\").Value = 1","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Done","EventType":"OnChange","Condition":"WorkflowSession.Fields(\"n\").Value = 1","EvaluationOrder":"","Action":"","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"}]}');
INSERT INTO public.at_versions VALUES (3, 'review', 2, 'ab97731b9791778cd71552e7445d2b34f133dae5090671ef88b0fcfe5e3b9931', 1893456000000, '{"states":["Open","Late","Done"],"readerRoles":["Reviewer","Auditor"],"changers":[],"plugins":[],"allowPlugins":[]}', '{"name":"review","commonScript":"function ask() { session.sendMessage({ to: \"reviewer\", subject: \"Review\", text: \"Yes?\", track: true }); }","roles":["Reviewer","Auditor"],"wdos":{"Doc":{"attributes":{"text":{"type":"STRING"},"flag":{"type":"BOOLEAN"},"int32":{"type":"INT32"},"int64":{"type":"INT64"},"double":{"type":"DOUBLE"},"money":{"type":"MONEY"},"date":{"type":"DATE"},"datetime":{"type":"DATETIME"}}},"Lines":{"attributes":{"text":{"type":"STRING"}},"list":true}},"actionTable":[{"ID":"","Caption":"","State":"","NewState":"Open","EventType":"OnCreate","Condition":"true","EvaluationOrder":"","Action":"ask(); session.grantRole(\"Reviewer\", \"reviewer\"); session.fields.Topic = \"Roofs\"","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"","NewState":"Open","EventType":"OnEnter","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"60","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Late","EventType":"OnExpiry","Condition":"true","EvaluationOrder":"","Action":"Doc.int64 += 1n","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Done","EventType":"OnReceive","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"","RowACL":"","TransitionACL":"Reviewer","DesignToolFields":"","CompensatingAction":"","Flags":"0"}]}');


--
-- Data for Name: wdo_data; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.wdo_data VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 6, -1673284760, '<wdo name="Doc"><attribute name="text" type="STRING" value="&lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&');
INSERT INTO public.wdo_data VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Lines', 0, -735018671, '<wdo name="Lines" list="true"><item><attribute name="text" type="STRING" value="one"/></item><item><attribute name="text" type="STRING" value="two"/></item></wdo>');
INSERT INTO public.wdo_data VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Fields', 0, 946302336, '<wdo name="Fields"><attribute name="Topic" type="STRING" value="Roofs"/></wdo>');
INSERT INTO public.wdo_data VALUES ('01a2d7d7-6654-7e0d-b4cf-9edebe2720b0', 'Fields', 0, 527371695, '<wdo name="Fields"><attribute name="n" type="DOUBLE" value="1"/></wdo>');


--
-- Data for Name: wdo_overflow; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.wdo_overflow VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 1, '#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ ');
INSERT INTO public.wdo_overflow VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 2, '&lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &a');
INSERT INTO public.wdo_overflow VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 3, 'mp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&');
INSERT INTO public.wdo_overflow VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 4, '#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ ');
INSERT INTO public.wdo_overflow VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 5, '&lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &a');
INSERT INTO public.wdo_overflow VALUES ('24b26b6e-4deb-80ad-843d-9c111640fbd6', 'Doc', 6, 'mp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ &lt;a&gt; &amp; 😀&#13;&#10;_x0000_ "/><attribute name="flag" type="BOOLEAN" value="true"/><attribute name="int32" type="INT32" value="-7"/><attribute name="int64" type="INT64" value="9007199254740993"/><attribute name="double" type="DOUBLE" value="0.1"/><attribute name="money" type="MONEY" value="12.34"/><attribute name="date" type="DATE" value="2030-12-31"/><attribute name="datetime" type="DATETIME" value="2030-12-31T09:30:00.000Z"/></wdo>');


--
-- Name: at_history at_history_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_history
    ADD CONSTRAINT at_history_pkey PRIMARY KEY (instance_id, seq);


--
-- Name: at_instances at_instances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_instances
    ADD CONSTRAINT at_instances_pkey PRIMARY KEY (id);


--
-- Name: at_outbox at_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_outbox
    ADD CONSTRAINT at_outbox_pkey PRIMARY KEY (instance_id, id);


--
-- Name: at_readers at_readers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_readers
    ADD CONSTRAINT at_readers_pkey PRIMARY KEY (user_id, created_at, instance_id);


--
-- Name: at_results at_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_results
    ADD CONSTRAINT at_results_pkey PRIMARY KEY (instance_id, key);


--
-- Name: at_schema at_schema_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_schema
    ADD CONSTRAINT at_schema_pkey PRIMARY KEY (version);


--
-- Name: at_versions at_versions_name_version_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_versions
    ADD CONSTRAINT at_versions_name_version_key UNIQUE (name, version);


--
-- Name: at_versions at_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.at_versions
    ADD CONSTRAINT at_versions_pkey PRIMARY KEY (id);


--
-- Name: wdo_data wdo_data_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wdo_data
    ADD CONSTRAINT wdo_data_pkey PRIMARY KEY (instance_id, name);


--
-- Name: wdo_overflow wdo_overflow_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wdo_overflow
    ADD CONSTRAINT wdo_overflow_pkey PRIMARY KEY (instance_id, name, sequence);


--
-- Name: at_instances_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX at_instances_by_state ON public.at_instances USING btree (version_id, state, created_at, id);


--
-- Name: at_instances_parked; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX at_instances_parked ON public.at_instances USING btree (id) WHERE (parked = 1);


--
-- Name: at_instances_to_wake; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX at_instances_to_wake ON public.at_instances USING btree (wake_at) WHERE (wake_at IS NOT NULL);


--
-- Name: at_outbox_to_wake; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX at_outbox_to_wake ON public.at_outbox USING btree (wake_at, id);


--
-- PostgreSQL database dump complete
--


