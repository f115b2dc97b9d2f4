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
    DELETE FROM wdo_data WHERE instance_id = id AND (wdo IS NULL OR name = wdo);
    DELETE FROM wdo_overflow WHERE instance_id = id AND (wdo IS NULL OR name = wdo);
  $$;


--
-- Name: wdo_save(jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.wdo_save(stored jsonb) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(3900, hashtext(stored->>'instanceId'));
    WITH input AS (
      SELECT stored->>'instanceId' AS instance_id, stored->>'name' AS name,
        (stored->'overflowCount')::int AS overflow_count, (stored->'checksum')::int, stored->>'piece'
    ), data_written AS (INSERT INTO wdo_data SELECT * FROM input 
  ON CONFLICT (instance_id, name) DO UPDATE
  SET overflow_count = excluded.overflow_count, checksum = excluded.checksum, piece = excluded.piece
  WHERE wdo_data.checksum <> excluded.checksum OR wdo_data.piece <> excluded.piece
    OR wdo_data.overflow_count <> excluded.overflow_count
    ), overflow_written AS (INSERT INTO wdo_overflow 
  SELECT instance_id, name, record.* FROM input, jsonb_to_recordset(stored->'overflow') AS record(sequence int, piece text) 
  ON CONFLICT (instance_id, name, sequence) DO UPDATE SET piece = excluded.piece
  WHERE wdo_overflow.piece <> excluded.piece)
    
    DELETE FROM wdo_overflow WHERE ctid = ANY (ARRAY(
      SELECT surplus.ctid FROM (SELECT * FROM input) kept, LATERAL (
        SELECT ctid FROM wdo_overflow
        WHERE instance_id = kept.instance_id AND name = kept.name AND sequence > kept.overflow_count OFFSET 0
      ) surplus));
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

INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 1, '{"event":"OnCreate","user":"owner","row":1,"rows":[1],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":1,"from":null,"to":"Open","changes":[{"attribute":"Doc.count","to":0},{"attribute":"Doc.text","to":""}]}');
INSERT INTO public.at_history VALUES ('0fbf1cd9-5b93-813e-822f-5337d047ad2d', 1, '{"event":"OnCreate","user":"owner","row":1,"rows":[1],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":1,"from":null,"to":"Open","changes":[{"attribute":"Doc.count","to":0},{"attribute":"Doc.text","to":""}]}');
INSERT INTO public.at_history VALUES ('7749ef52-bed2-8770-8014-edfb30740101', 1, '{"event":"OnCreate","user":"owner","row":1,"rows":[1],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":1,"from":null,"to":"Open","changes":[{"attribute":"Doc.count","to":0},{"attribute":"Doc.text","to":""}]}');
INSERT INTO public.at_history VALUES ('0074309d-c70f-8216-8035-640254a3218a', 1, '{"event":"OnCreate","user":"owner","row":1,"rows":[1],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":1,"from":null,"to":"Open","changes":[{"attribute":"Doc.count","to":0},{"attribute":"Doc.text","to":""}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 2, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":2,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":0,"to":1}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 3, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":3,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":1,"to":2}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 4, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":4,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":2,"to":3}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 5, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":5,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":3,"to":4}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 6, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":6,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":4,"to":5}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 7, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":7,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":5,"to":6}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 8, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":8,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":6,"to":7}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 9, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":9,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":7,"to":8}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 10, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":10,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":8,"to":9}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 11, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":11,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":9,"to":10}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 12, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":12,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":10,"to":11}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 13, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":13,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":11,"to":12}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 14, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":14,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":12,"to":13}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 15, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":15,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":13,"to":14}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 16, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":16,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":14,"to":15}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 17, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":17,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":15,"to":16}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 18, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":18,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":16,"to":17}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 19, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":19,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":17,"to":18}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 20, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":20,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":18,"to":19}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 21, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":21,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":19,"to":20}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 22, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":22,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":20,"to":21}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 23, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":23,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":21,"to":22}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 24, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":24,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":22,"to":23}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 25, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":25,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":23,"to":24}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 26, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":26,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":24,"to":25}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 27, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":27,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":25,"to":26}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 28, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":28,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":26,"to":27}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 29, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":29,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":27,"to":28}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 30, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":30,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":28,"to":29}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 31, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":31,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":29,"to":30}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 32, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":32,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":30,"to":31}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 33, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":33,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":31,"to":32}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 34, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":34,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":32,"to":33}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 35, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":35,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":33,"to":34}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 36, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":36,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":34,"to":35}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 37, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":37,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":35,"to":36}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 38, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":38,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":36,"to":37}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 39, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":39,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":37,"to":38}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 40, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":40,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":38,"to":39}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 41, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":41,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":39,"to":40}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 42, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":42,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":40,"to":41}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 43, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":43,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":41,"to":42}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 44, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":44,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":42,"to":43}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 45, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":45,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":43,"to":44}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 46, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":46,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":44,"to":45}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 47, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":47,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":45,"to":46}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 48, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":48,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":46,"to":47}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 49, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":49,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":47,"to":48}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 50, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":50,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":48,"to":49}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 51, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":51,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":49,"to":50}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 52, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":52,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":50,"to":51}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 53, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":53,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":51,"to":52}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 54, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":54,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":52,"to":53}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 55, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":55,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":53,"to":54}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 56, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":56,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":54,"to":55}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 57, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":57,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":55,"to":56}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 58, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":58,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":56,"to":57}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 59, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":59,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":57,"to":58}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 60, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":60,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":58,"to":59}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 61, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":61,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":59,"to":60}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 62, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":62,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":60,"to":61}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 63, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":63,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":61,"to":62}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 64, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":64,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":62,"to":63}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 65, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":65,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":63,"to":64}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 66, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":66,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":64,"to":65}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 67, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":67,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":65,"to":66}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 68, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":68,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":66,"to":67}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 69, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":69,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":67,"to":68}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 70, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":70,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":68,"to":69}]}');
INSERT INTO public.at_history VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 71, '{"event":"OnChange","user":"owner","command":"edit","row":2,"rows":[2],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":71,"from":"Open","to":"Open","changes":[{"attribute":"Doc.count","from":69,"to":70}]}');
INSERT INTO public.at_history VALUES ('0fbf1cd9-5b93-813e-822f-5337d047ad2d', 2, '{"event":"OnChange","user":"owner","command":"ask","row":3,"rows":[3],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":2,"from":"Open","to":"Open","messages":[{"id":"01a2e11b-3ceb-7803-8d97-9a05ad60c3a0","to":"owner","subject":"Agreed?"}]}');
INSERT INTO public.at_history VALUES ('0074309d-c70f-8216-8035-640254a3218a', 2, '{"event":"OnDelete","user":"owner","row":6,"rows":[6],"at":1893456000000,"by":"n7JqnRFT","version":1,"revision":2,"from":"Open","to":null}');


--
-- Data for Name: at_instances; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_instances VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 0, 71, 1, 'Open', 71, 0, 0, 0, 'owner', 1893456000000, 1893456000000, NULL, '{}');
INSERT INTO public.at_instances VALUES ('0fbf1cd9-5b93-813e-822f-5337d047ad2d', 0, 2, 1, 'Open', 2, 0, 0, 0, 'owner', 1893456000000, 1893456000000, NULL, '{"tracking":[{"recipient":"owner","subject":"Agreed?","sentAt":1893456000000,"reply":null,"tokenHashes":["fyHQIXjzDhX9hQ1XFrXx_kMd2AxBDdG_KvGgS5uWMxU"]}]}');
INSERT INTO public.at_instances VALUES ('0074309d-c70f-8216-8035-640254a3218a', 0, 2, 1, NULL, 2, 0, 0, 0, 'owner', 1893456000000, 1893456000000, NULL, '{}');
INSERT INTO public.at_instances VALUES ('7749ef52-bed2-8770-8014-edfb30740101', 0, 2, 1, 'Open', 1, 0, 0, 0, 'owner', 1893456000000, 1893456000000, 1893456030000, '{"lease":{"intent":{"started":[4],"stateTo":"Paid","attempt":"1d22b944-98e0-42dc-90d9-b5d318c801f4","effects":{}},"event":{"event":"OnChange","now":1893456000000,"user":{"id":"owner"},"command":"pay","changed":{"Doc":{"count":0,"text":"Rent"}}}}}');


--
-- Data for Name: at_outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: at_readers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_readers VALUES ('owner', 1893456000000, 'acb18252-4f1c-884a-88c1-5e8d5f183399');
INSERT INTO public.at_readers VALUES ('owner', 1893456000000, '0fbf1cd9-5b93-813e-822f-5337d047ad2d');
INSERT INTO public.at_readers VALUES ('owner', 1893456000000, '7749ef52-bed2-8770-8014-edfb30740101');


--
-- Data for Name: at_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 'create', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":1,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":0,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('0fbf1cd9-5b93-813e-822f-5337d047ad2d', 'create', '{"id":"0fbf1cd9-5b93-813e-822f-5337d047ad2d","definition":"order","version":1,"state":"Open","revision":1,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":0,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('7749ef52-bed2-8770-8014-edfb30740101', 'create', '{"id":"7749ef52-bed2-8770-8014-edfb30740101","definition":"order","version":1,"state":"Open","revision":1,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":0,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('0074309d-c70f-8216-8035-640254a3218a', 'create', '{"id":"0074309d-c70f-8216-8035-640254a3218a","definition":"order","version":1,"state":"Open","revision":1,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":0,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","0"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":2,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":1,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","1"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":3,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":2,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","2"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":4,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":3,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","3"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":5,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":4,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","4"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":6,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":5,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","5"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":7,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":6,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","6"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":8,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":7,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","7"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":9,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":8,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","8"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":10,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":9,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","9"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":11,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":10,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","10"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":12,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":11,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","11"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":13,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":12,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","12"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":14,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":13,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","13"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":15,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":14,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","14"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":16,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":15,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","15"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":17,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":16,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","16"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":18,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":17,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","17"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":19,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":18,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","18"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":20,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":19,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","19"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":21,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":20,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","20"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":22,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":21,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","21"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":23,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":22,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","22"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":24,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":23,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","23"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":25,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":24,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","24"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":26,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":25,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","25"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":27,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":26,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","26"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":28,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":27,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","27"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":29,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":28,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","28"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":30,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":29,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","29"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":31,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":30,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","30"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":32,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":31,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","31"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":33,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":32,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","32"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":34,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":33,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","33"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":35,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":34,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","34"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":36,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":35,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","35"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":37,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":36,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","36"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":38,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":37,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","37"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":39,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":38,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","38"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":40,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":39,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","39"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":41,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":40,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","40"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":42,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":41,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","41"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":43,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":42,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","42"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":44,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":43,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","43"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":45,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":44,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","44"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":46,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":45,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","45"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":47,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":46,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","46"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":48,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":47,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","47"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":49,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":48,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","48"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":50,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":49,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","49"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":51,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":50,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","50"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":52,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":51,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","51"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":53,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":52,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","52"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":54,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":53,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","53"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":55,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":54,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","54"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":56,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":55,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","55"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":57,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":56,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","56"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":58,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":57,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","57"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":59,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":58,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","58"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":60,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":59,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","59"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":61,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":60,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","60"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":62,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":61,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","61"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":63,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":62,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","62"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":64,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":63,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","63"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":65,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":64,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","64"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":66,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":65,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","65"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":67,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":66,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","66"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":68,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":67,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","67"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":69,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":68,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","68"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":70,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":69,"text":""}},"result":null}');
INSERT INTO public.at_results VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', '["owner","69"]', '{"id":"acb18252-4f1c-884a-88c1-5e8d5f183399","definition":"order","version":1,"state":"Open","revision":71,"completed":false,"owner":"owner","createdAt":"2030-01-01T00:00:00.000Z","updatedAt":"2030-01-01T00:00:00.000Z","expiresAt":null,"data":{"Doc":{"count":70,"text":""}},"result":null}');


--
-- Data for Name: at_schema; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_schema VALUES (1);


--
-- Data for Name: at_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.at_versions VALUES (1, 'order', 1, '24be63fd5ae72d675b9c312cf323e4d6996e6fd1872c124729c3c9fba87ad74a', 1893456000000, '{"states":["Open","Paid","Agreed"],"readerRoles":[],"changers":[["Open",null]],"plugins":[["Bank.Pay","Action"],["Bank.Pay","CompensatingAction"]],"allowPlugins":["bank.pay"]}', '{"name":"order","commands":{"edit":{},"ask":{},"pay":{"writes":["Doc.text"]}},"wdos":{"Doc":{"attributes":{"count":{"type":"INT32"},"text":{"type":"STRING"}},"initializeAttributes":true}},"actionTable":[{"ID":"","Caption":"","State":"","NewState":"Open","EventType":"OnCreate","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Open","EventType":"OnChange","Condition":"session.command === \"edit\"","EvaluationOrder":"","Action":"Doc.count++","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Open","EventType":"OnChange","Condition":"session.command === \"ask\"","EvaluationOrder":"","Action":"session.sendMessage({ to: ''owner'', subject: ''Agreed?'', track: true })","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"Paid","EventType":"OnChange","Condition":"session.command === \"pay\"","EvaluationOrder":"","Action":"Bank.Pay","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"Bank.Pay","Flags":"5"},{"ID":"","Caption":"","State":"Open","NewState":"Agreed","EventType":"OnReceive","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"},{"ID":"","Caption":"","State":"Open","NewState":"","EventType":"OnDelete","Condition":"true","EvaluationOrder":"","Action":"","ExpiryInterval":"","RowACL":"","TransitionACL":"","DesignToolFields":"","CompensatingAction":"","Flags":"0"}]}');


--
-- Data for Name: wdo_data; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.wdo_data VALUES ('0fbf1cd9-5b93-813e-822f-5337d047ad2d', 'Doc', 0, -1363082749, '<wdo name="Doc"><attribute name="count" type="INT32" value="0"/><attribute name="text" type="STRING" value=""/></wdo>');
INSERT INTO public.wdo_data VALUES ('7749ef52-bed2-8770-8014-edfb30740101', 'Doc', 0, -556025128, '<wdo name="Doc"><attribute name="count" type="INT32" value="0"/><attribute name="text" type="STRING" value=""/></wdo>');
INSERT INTO public.wdo_data VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 'Doc', 0, -765829167, '<wdo name="Doc"><attribute name="count" type="INT32" value="70"/><attribute name="text" type="STRING" value=""/></wdo>');
INSERT INTO public.wdo_data VALUES ('acb18252-4f1c-884a-88c1-5e8d5f183399', 'Notes', 0, 412890729, '<wdo name="Notes"><attribute name="edited" type="STRING" value="acb18252-4f1c-884a-88c1-5e8d5f183399"/><attribute name="asked" type="STRING" value="0fbf1cd9-5b93-813e-822f-5337d047ad2d"/><attribute name="leased" type="STRING" value="7749ef52-bed2-8770-8014-edfb30740101"/><attribute name="deleted" type="STRING" value="0074309d-c70f-8216-8035-640254a3218a"/><attribute name="token" type="STRING" value="0fbf1cd9-5b93-813e-822f-5337d047ad2d.62b8f69de25efc17d91e3a0b64d15c4c"/><attribute name="paymentKey" type="STRING" value="1d22b944-98e0-42dc-90d9-b5d318c801f4-4"/></wdo>');


--
-- Data for Name: wdo_overflow; Type: TABLE DATA; Schema: public; Owner: -
--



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


