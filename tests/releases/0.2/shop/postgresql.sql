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

SET default_tablespace = '';

SET default_table_access_method = heap;
CREATE TABLE public.activity (
    id integer NOT NULL,
    project_id integer NOT NULL,
    at timestamp without time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    task_id text NOT NULL,
    note text NOT NULL,
    proposal_id text,
    commit text,
    is_decision boolean DEFAULT true NOT NULL
);
CREATE SEQUENCE public.activity_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.activity_id_seq OWNED BY public.activity.id;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.alerts (
    project_id integer NOT NULL,
    kind text NOT NULL,
    task_id text NOT NULL,
    event_id integer
);
CREATE TABLE public.attempts (
    id integer NOT NULL,
    project_id integer NOT NULL,
    task_id text NOT NULL,
    claim_id text,
    at timestamp without time zone NOT NULL,
    outcome text NOT NULL,
    cause text NOT NULL,
    is_in_streak boolean NOT NULL
);
CREATE SEQUENCE public.attempts_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.attempts_id_seq OWNED BY public.attempts.id;
CREATE TABLE public.backlog_items (
    id integer NOT NULL,
    project_id integer NOT NULL,
    path text NOT NULL,
    blob text NOT NULL,
    item_id text NOT NULL,
    basename text NOT NULL,
    title text NOT NULL,
    status text NOT NULL,
    result text NOT NULL,
    created text NOT NULL,
    last_reviewed text NOT NULL,
    version integer NOT NULL,
    tags json NOT NULL,
    is_uncommitted boolean NOT NULL,
    problem text,
    problem_line integer
);
CREATE SEQUENCE public.backlog_items_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.backlog_items_id_seq OWNED BY public.backlog_items.id;
CREATE TABLE public.batch_members (
    proposal_id text NOT NULL,
    batch text NOT NULL,
    "position" integer NOT NULL
);
CREATE TABLE public.claims (
    number integer NOT NULL,
    id text NOT NULL,
    project_id integer NOT NULL,
    task_id text NOT NULL,
    agent text NOT NULL,
    claimed_by text,
    claimed_at timestamp without time zone NOT NULL,
    seconds integer NOT NULL,
    expires_at timestamp without time zone NOT NULL,
    ended_at timestamp without time zone,
    is_attempt boolean NOT NULL
);
CREATE SEQUENCE public.claims_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.claims_number_seq OWNED BY public.claims.number;
CREATE TABLE public.commits (
    project_id integer NOT NULL,
    id text NOT NULL,
    facts json NOT NULL
);
CREATE TABLE public.delivery_branches (
    project_id integer NOT NULL,
    name text NOT NULL,
    base text NOT NULL,
    own_commits json NOT NULL,
    fork_points json NOT NULL,
    was_pushed boolean NOT NULL,
    other_authors json NOT NULL,
    number integer,
    url text,
    form_url text,
    text_digest text,
    problem text,
    ask_after timestamp without time zone
);
CREATE TABLE public.holds (
    id integer NOT NULL,
    project_id integer NOT NULL,
    task_id text NOT NULL,
    kind text NOT NULL,
    reason text NOT NULL,
    placed_by text NOT NULL,
    run_id text,
    pull_request integer,
    blob text NOT NULL,
    saved_blob text NOT NULL,
    statuses integer NOT NULL,
    began_at timestamp without time zone NOT NULL,
    ended_at timestamp without time zone
);
CREATE SEQUENCE public.holds_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.holds_id_seq OWNED BY public.holds.id;
CREATE TABLE public.leases (
    id integer NOT NULL,
    project_id integer NOT NULL,
    ref text NOT NULL,
    task_id text NOT NULL,
    phase text NOT NULL,
    expires_at timestamp without time zone
);
CREATE SEQUENCE public.leases_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.leases_id_seq OWNED BY public.leases.id;
CREATE TABLE public.links (
    text integer NOT NULL,
    target text NOT NULL
);
CREATE TABLE public.loose_ends (
    text integer NOT NULL,
    line integer NOT NULL,
    kind text NOT NULL,
    words text NOT NULL,
    link text NOT NULL,
    may_be_covered boolean NOT NULL
);
CREATE TABLE public.notices (
    event_id integer NOT NULL,
    project_id integer NOT NULL,
    page text NOT NULL
);
CREATE TABLE public.projects (
    id integer NOT NULL,
    slug text NOT NULL,
    source text NOT NULL,
    name text NOT NULL,
    branch text NOT NULL,
    commit text,
    state text NOT NULL,
    checks_version text NOT NULL,
    revision integer NOT NULL,
    problem text,
    mistakes json NOT NULL,
    unpushed json NOT NULL,
    has_remote boolean NOT NULL,
    pushes boolean NOT NULL,
    fetched_at timestamp without time zone,
    fetch_error text,
    usable_part integer DEFAULT 0 NOT NULL,
    current_part integer DEFAULT 0 NOT NULL,
    task_count integer DEFAULT 0 NOT NULL,
    unchecked_count integer DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.projects_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.projects_id_seq OWNED BY public.projects.id;
CREATE TABLE public.proposals (
    number integer NOT NULL,
    id text NOT NULL,
    project_id integer NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    task_id text NOT NULL,
    path text NOT NULL,
    subject text NOT NULL,
    diff text NOT NULL,
    notes json NOT NULL,
    outcome text NOT NULL,
    recipe json NOT NULL,
    files json NOT NULL,
    classes json NOT NULL,
    fingerprints json NOT NULL,
    remaining json NOT NULL,
    is_submitted boolean NOT NULL,
    author text,
    reason text,
    created_at timestamp without time zone NOT NULL,
    decided_by text,
    decided_at timestamp without time zone,
    refusal text,
    push_failed boolean NOT NULL,
    commit text,
    undo_commit text,
    effect json,
    warning text,
    replaced_by text,
    branch text,
    pull_request text
);
CREATE SEQUENCE public.proposals_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.proposals_number_seq OWNED BY public.proposals.number;
CREATE TABLE public.rejections (
    proposal_id text NOT NULL,
    fingerprint text NOT NULL,
    project_id integer NOT NULL,
    task_id text NOT NULL,
    reason text NOT NULL
);
CREATE TABLE public.runs (
    number integer NOT NULL,
    id text NOT NULL,
    project_id integer NOT NULL,
    task_id text NOT NULL,
    skill text NOT NULL,
    output text NOT NULL,
    verdict json NOT NULL,
    reported_at timestamp without time zone NOT NULL,
    reported_by text,
    run_id text,
    claim_id text
);
CREATE SEQUENCE public.runs_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_number_seq OWNED BY public.runs.number;
CREATE TABLE public.safe_fixes (
    task integer NOT NULL,
    fingerprint text NOT NULL
);
CREATE TABLE public.sign_ins (
    secret_hash text NOT NULL,
    token_id integer NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.snoozes (
    id integer NOT NULL,
    project_id integer NOT NULL,
    path text NOT NULL,
    until date,
    blob text
);
CREATE SEQUENCE public.snoozes_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.snoozes_id_seq OWNED BY public.snoozes.id;
CREATE TABLE public.stays (
    task integer NOT NULL,
    "position" integer NOT NULL,
    status text NOT NULL,
    commit text NOT NULL,
    began bigint NOT NULL,
    ended bigint
);
CREATE TABLE public.submissions (
    id integer NOT NULL,
    proposal_id text NOT NULL,
    approved_on text NOT NULL,
    derived_on text NOT NULL,
    author text NOT NULL,
    message text NOT NULL,
    has_passed_hooks boolean NOT NULL,
    seen_on text
);
CREATE SEQUENCE public.submissions_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.submissions_id_seq OWNED BY public.submissions.id;
CREATE TABLE public.submitted_files (
    submission_id integer NOT NULL,
    path text NOT NULL,
    old_blob text,
    new_blob text,
    before bytea,
    after bytea
);
CREATE TABLE public.tasks (
    id integer NOT NULL,
    project_id integer NOT NULL,
    path text NOT NULL,
    blob text NOT NULL,
    task_id text NOT NULL,
    basename text NOT NULL,
    title text NOT NULL,
    status text NOT NULL,
    stage text NOT NULL,
    version integer NOT NULL,
    verdict text NOT NULL,
    attention text NOT NULL,
    impact text NOT NULL,
    impact_rank integer NOT NULL,
    complexity text NOT NULL,
    autonomy text NOT NULL,
    created text NOT NULL,
    is_uncommitted boolean NOT NULL,
    is_unreadable boolean NOT NULL,
    is_dispatchable boolean NOT NULL,
    waits_on integer NOT NULL,
    holds_up integer NOT NULL,
    summary text NOT NULL,
    cause_commit text,
    cause_path text,
    tags json NOT NULL,
    tag_lines text NOT NULL,
    findings json NOT NULL,
    card json NOT NULL,
    questions json NOT NULL,
    answers text NOT NULL,
    is_priority boolean DEFAULT false NOT NULL,
    depends_on json DEFAULT '[]'::json NOT NULL,
    open_questions json DEFAULT '[]'::json NOT NULL,
    id_order text DEFAULT ''::text NOT NULL
);
CREATE SEQUENCE public.tasks_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tasks_id_seq OWNED BY public.tasks.id;
CREATE TABLE public.texts (
    id integer NOT NULL,
    project_id integer NOT NULL,
    path text NOT NULL,
    blob text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    basename text NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    folded_name text,
    folded_title text,
    folded_body text,
    fulltext tsvector GENERATED ALWAYS AS (((setweight(to_tsvector('simple'::regconfig, regexp_replace("left"(COALESCE(folded_name, name), 200000), '[[:punct:]—–→·…“”‘’]+'::text, ' '::text, 'g'::text)), 'A'::"char") || setweight(to_tsvector('simple'::regconfig, regexp_replace("left"(COALESCE(folded_title, title), 200000), '[[:punct:]—–→·…“”‘’]+'::text, ' '::text, 'g'::text)), 'B'::"char")) || setweight(to_tsvector('simple'::regconfig, regexp_replace("left"(COALESCE(folded_body, body), 200000), '[[:punct:]—–→·…“”‘’]+'::text, ' '::text, 'g'::text)), 'D'::"char"))) STORED
);
CREATE SEQUENCE public.texts_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.texts_id_seq OWNED BY public.texts.id;
CREATE TABLE public.tokens (
    id integer NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    role text NOT NULL,
    secret_hash text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    revoked_at timestamp without time zone
);
CREATE SEQUENCE public.tokens_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tokens_id_seq OWNED BY public.tokens.id;
ALTER TABLE ONLY public.activity ALTER COLUMN id SET DEFAULT nextval('public.activity_id_seq'::regclass);
ALTER TABLE ONLY public.attempts ALTER COLUMN id SET DEFAULT nextval('public.attempts_id_seq'::regclass);
ALTER TABLE ONLY public.backlog_items ALTER COLUMN id SET DEFAULT nextval('public.backlog_items_id_seq'::regclass);
ALTER TABLE ONLY public.claims ALTER COLUMN number SET DEFAULT nextval('public.claims_number_seq'::regclass);
ALTER TABLE ONLY public.holds ALTER COLUMN id SET DEFAULT nextval('public.holds_id_seq'::regclass);
ALTER TABLE ONLY public.leases ALTER COLUMN id SET DEFAULT nextval('public.leases_id_seq'::regclass);
ALTER TABLE ONLY public.projects ALTER COLUMN id SET DEFAULT nextval('public.projects_id_seq'::regclass);
ALTER TABLE ONLY public.proposals ALTER COLUMN number SET DEFAULT nextval('public.proposals_number_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN number SET DEFAULT nextval('public.runs_number_seq'::regclass);
ALTER TABLE ONLY public.snoozes ALTER COLUMN id SET DEFAULT nextval('public.snoozes_id_seq'::regclass);
ALTER TABLE ONLY public.submissions ALTER COLUMN id SET DEFAULT nextval('public.submissions_id_seq'::regclass);
ALTER TABLE ONLY public.tasks ALTER COLUMN id SET DEFAULT nextval('public.tasks_id_seq'::regclass);
ALTER TABLE ONLY public.texts ALTER COLUMN id SET DEFAULT nextval('public.texts_id_seq'::regclass);
ALTER TABLE ONLY public.tokens ALTER COLUMN id SET DEFAULT nextval('public.tokens_id_seq'::regclass);
INSERT INTO public.activity VALUES
	(1, 1, '2027-01-01 06:28:35.240837', 'agent-1', 'claimed', 'TASK-1', 'agent-1 claimed TASK-1.', NULL, NULL, false),
	(2, 1, '2027-01-01 06:28:35.429125', 'agent-2', 'claimed', 'TASK-2', 'agent-2 claimed TASK-2.', NULL, NULL, false),
	(3, 1, '2027-01-01 06:28:35.629931', 'agent-2', 'reported', 'TASK-2', 'A run on TASK-2 ended as `success`.', NULL, NULL, false),
	(4, 1, '2027-01-01 06:28:35.805313', 'taskmend', 'awaiting-review', 'TASK-2', 'TASK-2 awaits review. Its work is in pull request #42.', NULL, NULL, false),
	(5, 1, '2027-01-01 06:28:36.229577', 'taskmend', 'needs-person', 'TASK-13', 'TASK-13 needs a person. `old/mail.py` was deleted on 2027-01-01.', NULL, NULL, false),
	(6, 1, '2027-01-01 06:28:36.232822', 'taskmend', 'needs-person', 'TASK-14', 'TASK-14 needs a person. `old/mail.py` was deleted on 2027-01-01.', NULL, NULL, false),
	(7, 1, '2027-01-01 06:28:36.249592', 'taskmend', 'needs-person', 'TASK-15', 'TASK-15 needs a person. `old/mail.py` was deleted on 2027-01-01.', NULL, NULL, false),
	(8, 1, '2027-01-01 06:28:36.258203', 'taskmend', 'needs-person', 'TASK-16', 'TASK-16 needs a person. `old/fax.py` was deleted on 2027-01-01.', NULL, NULL, false),
	(9, 1, '2027-01-01 06:28:36.26906', 'taskmend', 'needs-person', 'TASK-17', 'TASK-17 needs a person. `old/fax.py` was deleted on 2027-01-01.', NULL, NULL, false),
	(10, 1, '2027-01-01 06:28:36.291432', 'taskmend', 'needs-person', 'TASK-18', 'TASK-18 needs a person. `src/price.py` has moved to `lib/price.py`.', NULL, NULL, false),
	(11, 1, '2027-01-01 06:28:36.328168', 'taskmend', 'needs-person', 'TASK-19', 'TASK-19 needs a person. `src/price.py` has moved to `lib/price.py`.', NULL, NULL, false),
	(12, 1, '2027-01-01 06:28:36.501628', 'agent-3', 'claimed', 'TASK-3', 'agent-3 claimed TASK-3.', NULL, NULL, false),
	(13, 1, '2027-01-01 06:28:36.761859', 'agent-3', 'reported', 'TASK-3', 'A run on TASK-3 ended as `blocked`. The bank''s test key has expired.', NULL, NULL, false),
	(14, 1, '2027-01-01 06:28:36.840282', 'taskmend', 'held', 'TASK-3', 'TASK-3 is held for a person. The bank''s test key has expired.', NULL, NULL, false),
	(15, 1, '2027-01-01 06:28:37.05502', 'agent-4', 'claimed', 'TASK-4', 'agent-4 claimed TASK-4.', NULL, NULL, false),
	(16, 1, '2027-01-01 06:28:37.177971', 'agent-4', 'reported', 'TASK-4', 'A run on TASK-4 ended as `needs-definition`. Which calls?', NULL, NULL, false),
	(17, 1, '2027-01-01 06:28:37.282795', 'taskmend', 'held', 'TASK-4', 'TASK-4 is held for a person. Which calls?', NULL, NULL, false),
	(18, 1, '2027-01-01 06:28:37.541926', 'agent-5', 'claimed', 'TASK-5', 'agent-5 claimed TASK-5.', NULL, NULL, false),
	(19, 1, '2027-01-01 06:28:37.826208', 'agent-5', 'reported', 'TASK-5', 'A run on TASK-5 ended as `failed`. Test 1 fails.', NULL, NULL, false),
	(20, 1, '2027-01-01 06:28:38.271896', 'agent-5', 'claimed', 'TASK-5', 'agent-5 claimed TASK-5.', NULL, NULL, false),
	(21, 1, '2027-01-01 06:28:38.46005', 'agent-5', 'reported', 'TASK-5', 'A run on TASK-5 ended as `failed`. Test 2 fails.', NULL, NULL, false),
	(22, 1, '2027-01-01 06:28:38.735228', 'agent-5', 'claimed', 'TASK-5', 'agent-5 claimed TASK-5.', NULL, NULL, false),
	(23, 1, '2027-01-01 06:28:38.972102', 'agent-5', 'reported', 'TASK-5', 'A run on TASK-5 ended as `failed`. Test 3 fails.', NULL, NULL, false),
	(24, 1, '2027-01-01 06:28:39.064111', 'taskmend', 'held', 'TASK-5', 'TASK-5 is held for a person. 3 attempts in a row have failed. The last: Test 3 fails.', NULL, NULL, false),
	(25, 1, '2027-01-01 06:28:39.358829', 'agent-6', 'claimed', 'TASK-6', 'agent-6 claimed TASK-6.', NULL, NULL, false),
	(26, 1, '2027-01-01 06:28:39.550886', 'agent-6', 'reported', 'TASK-6', 'A run on TASK-6 ended as `failed`. Test 1 fails.', NULL, NULL, false),
	(27, 1, '2027-01-01 06:28:39.98285', 'agent-6', 'claimed', 'TASK-6', 'agent-6 claimed TASK-6.', NULL, NULL, false),
	(28, 1, '2027-01-01 06:28:40.207769', 'agent-6', 'reported', 'TASK-6', 'A run on TASK-6 ended as `failed`. Test 2 fails.', NULL, NULL, false),
	(29, 1, '2027-01-01 06:28:40.594774', 'taskmend', 'held', 'TASK-7', 'TASK-7 is held for a person. The cart is going away.', NULL, NULL, false),
	(30, 1, '2027-01-01 06:28:40.897892', 'agent-7', 'proposed', 'TASK-7', 'The cart is going away.', '094067a2fbb6bc6502dc', NULL, true),
	(31, 1, '2027-01-01 06:28:41.167895', 'agent-8', 'claimed', 'TASK-8', 'agent-8 claimed TASK-8.', NULL, NULL, false),
	(32, 1, '2027-01-01 06:28:41.333945', 'agent-8', 'reported', 'TASK-8', 'A run on TASK-8 ended as `blocked`. A person will lift this.', NULL, NULL, false),
	(33, 1, '2027-01-01 06:28:41.447155', 'taskmend', 'held', 'TASK-8', 'TASK-8 is held for a person. A person will lift this.', NULL, NULL, false),
	(34, 1, '2027-01-01 06:28:41.673273', 'Operator <operator@example.com>', 'lifted', 'TASK-8', 'It was held because: A person will lift this.', NULL, NULL, true),
	(35, 1, '2027-01-01 06:28:41.871012', 'agent-9', 'claimed', 'TASK-9', 'agent-9 claimed TASK-9.', NULL, NULL, false),
	(36, 1, '2027-01-01 06:28:42.087983', 'agent-9', 'reported', 'TASK-9', 'A run on TASK-9 ended as `blocked`. A commit will end this.', NULL, NULL, false),
	(37, 1, '2027-01-01 06:28:42.14964', 'taskmend', 'held', 'TASK-9', 'TASK-9 is held for a person. A commit will end this.', NULL, NULL, false),
	(38, 1, '2027-01-01 06:28:43.189345', 'taskmend', 'hold-ended', 'TASK-9', 'TASK-9 no longer is held: its text has changed.', NULL, NULL, false),
	(39, 1, '2027-01-01 06:28:43.254301', 'agent-10', 'claimed', 'TASK-10', 'agent-10 claimed TASK-10.', NULL, NULL, false),
	(40, 1, '2027-01-01 06:28:43.585224', 'agent-10', 'released', 'TASK-10', 'The claim of agent-10 on TASK-10 was released.', NULL, NULL, false),
	(41, 1, '2027-01-01 06:28:43.773616', 'agent-11', 'claimed', 'TASK-11', 'agent-11 claimed TASK-11.', NULL, NULL, false),
	(42, 1, '2027-01-01 06:28:44.800332', 'taskmend', 'expired', 'TASK-11', 'TASK-11 is free again. The claim of agent-11 expired, with no heartbeat and no report.', NULL, NULL, false),
	(43, 1, '2027-01-01 06:28:45.484751', 'agent-12', 'claimed', 'TASK-12', 'agent-12 claimed TASK-12.', NULL, NULL, false),
	(44, 1, '2027-01-01 06:28:45.631149', 'agent-12', 'released', 'TASK-12', 'The claim of agent-12 on TASK-12 was released.', NULL, NULL, false),
	(45, 1, '2027-01-01 06:28:49.474424', 'Operator <operator@example.com>', 'approved', 'TASK-13', '', '713e13c412e500b2c63f', '6ec20431119bd449ffd39de353a90e2bef2933d1', true),
	(46, 1, '2027-01-01 06:28:51.373335', 'Operator <operator@example.com>', 'approved', 'TASK-14', '', 'fb46012a770800b20c1b', '681831ad526dcd21cda3fb63cbfec78055c9206c', true),
	(47, 1, '2027-01-01 06:28:57.830899', 'Operator <operator@example.com>', 'submitted', 'TASK-18', '', '3d70d42062a85a93283a', NULL, true),
	(48, 1, '2027-01-01 06:28:58.572753', 'an agent', 'proposed', 'TASK-20', '', '96a647c6d2a8295f8fd4', NULL, true),
	(49, 1, '2027-01-01 06:28:59.533403', 'taskmend', 'needs-person', 'TASK-20', 'an agent proposes: chore(tasks): set priority high for task-20 - Job-20', NULL, NULL, false),
	(50, 1, '2027-01-01 06:29:02.116267', 'Operator <operator@example.com>', 'submitted', 'TASK-20', '', '96a647c6d2a8295f8fd4', NULL, true),
	(51, 1, '2027-01-01 06:29:02.744329', 'an agent', 'proposed', 'TASK-20', '', '0bfa24f1bad7774e3174', NULL, true),
	(52, 1, '2027-01-01 06:29:04.652976', 'Operator <operator@example.com>', 'submitted', 'TASK-20', '', '0bfa24f1bad7774e3174', NULL, true),
	(53, 1, '2027-01-01 06:29:05.537129', 'an agent', 'proposed', 'DRAFT-1', '', '565d201f57eaefe25530', NULL, true),
	(54, 1, '2027-01-01 06:29:06.681037', 'taskmend', 'needs-person', 'DRAFT-1', 'an agent proposes: docs(backlog): promote DRAFT-1 to TASK-21', NULL, NULL, false),
	(55, 1, '2027-01-01 06:29:08.21551', 'Operator <operator@example.com>', 'submitted', 'DRAFT-1', '', '565d201f57eaefe25530', NULL, true),
	(56, 1, '2027-01-01 06:29:10.842981', 'Operator <operator@example.com>', 'submitted', 'TASK-19', '', 'd9c22f1866ba0ebabeb1', NULL, true),
	(57, 1, '2027-01-01 06:29:11.905106', 'Operator <operator@example.com>', 'withdrew', 'TASK-19', '', 'd9c22f1866ba0ebabeb1', NULL, true),
	(58, 1, '2027-01-01 06:29:12.76947', 'taskmend', 'needs-person', 'TASK-19', 'TASK-19 needs a person. `src/price.py` has moved to `lib/price.py`.', NULL, NULL, false);
INSERT INTO public.alembic_version VALUES
	('0010');
INSERT INTO public.alerts VALUES
	(1, 'needs-person', 'TASK-15', 7),
	(1, 'needs-person', 'TASK-16', 8),
	(1, 'needs-person', 'TASK-17', 9),
	(1, 'needs-person', 'TASK-3', NULL),
	(1, 'needs-person', 'TASK-4', NULL),
	(1, 'needs-person', 'TASK-5', NULL),
	(1, 'needs-person', 'TASK-7', NULL),
	(1, 'needs-person', 'TASK-19', 58);
INSERT INTO public.attempts VALUES
	(1, 1, 'TASK-2', 'ec64d3bc9cdf737a9f34', '2027-01-01 06:28:35.722389', 'success', 'Its work is in pull request #42.', false),
	(2, 1, 'TASK-3', 'f164a01568839952dab2', '2027-01-01 06:28:36.788466', 'blocked', 'The bank''s test key has expired.', false),
	(3, 1, 'TASK-4', 'fa61f38d35420fa4b9d2', '2027-01-01 06:28:37.220197', 'needs-definition', 'Which calls?', false),
	(4, 1, 'TASK-5', 'df08c0770adef3a9b450', '2027-01-01 06:28:37.896265', 'failed', 'Test 1 fails.', false),
	(5, 1, 'TASK-5', '038649681e0ecce1e0cf', '2027-01-01 06:28:38.482561', 'failed', 'Test 2 fails.', false),
	(6, 1, 'TASK-5', 'beaeb08c0a161eee90f2', '2027-01-01 06:28:39.017782', 'failed', 'Test 3 fails.', false),
	(7, 1, 'TASK-6', '3f02809bed74bc94c79f', '2027-01-01 06:28:39.564112', 'failed', 'Test 1 fails.', true),
	(8, 1, 'TASK-6', 'be11415e7f224f4132c8', '2027-01-01 06:28:40.260451', 'failed', 'Test 2 fails.', true),
	(9, 1, 'TASK-7', NULL, '2027-01-01 06:28:40.476671', 'flagged', 'The cart is going away.', false),
	(10, 1, 'TASK-8', 'c74e493af1aa70ecdfa6', '2027-01-01 06:28:41.364796', 'blocked', 'A person will lift this.', false),
	(11, 1, 'TASK-9', 'acd77a125692d075db99', '2027-01-01 06:28:42.121993', 'blocked', 'A commit will end this.', false),
	(12, 1, 'TASK-11', 'c36de62ab18e9cf593d3', '2027-01-01 06:28:44.829665', 'expired', 'The claim of agent-11 expired, with no heartbeat and no report.', true);
INSERT INTO public.backlog_items VALUES
	(1, 1, 'backlog/drafts/draft-1 - Gift-cards.md', 'a6fbdfc28f8ee395c494659ed931d4c3c93a04cc', 'DRAFT-1', 'draft-1 - Gift-cards', 'Gift cards', 'untriaged', '', '2026-01-02', '', 1, '[]', false, NULL, NULL);
INSERT INTO public.batch_members VALUES
	('713e13c412e500b2c63f', 'c2af80e9bc7fdadb', 0),
	('fb46012a770800b20c1b', 'c2af80e9bc7fdadb', 1),
	('eb07ad6b7ed6b7f8c7c2', 'bd379a5fb495c0f8', 0),
	('d6d371f5fb86d42f6304', 'bd379a5fb495c0f8', 1);
INSERT INTO public.claims VALUES
	(1, 'a676f44771d6618a2111', 1, 'TASK-1', 'agent-1', NULL, '2027-01-01 06:28:35.086684', 3600, '2027-01-01 07:28:35.086684', NULL, true),
	(2, 'ec64d3bc9cdf737a9f34', 1, 'TASK-2', 'agent-2', NULL, '2027-01-01 06:28:35.325108', 3600, '2027-01-01 07:28:35.325108', '2027-01-01 06:28:35.797076', true),
	(3, 'f164a01568839952dab2', 1, 'TASK-3', 'agent-3', NULL, '2027-01-01 06:28:36.405449', 3600, '2027-01-01 07:28:36.405449', '2027-01-01 06:28:36.865577', true),
	(4, 'fa61f38d35420fa4b9d2', 1, 'TASK-4', 'agent-4', NULL, '2027-01-01 06:28:36.944471', 3600, '2027-01-01 07:28:36.944471', '2027-01-01 06:28:37.308521', true),
	(5, 'df08c0770adef3a9b450', 1, 'TASK-5', 'agent-5', NULL, '2027-01-01 06:28:37.458765', 3600, '2027-01-01 07:28:37.458765', '2027-01-01 06:28:37.937794', true),
	(6, '038649681e0ecce1e0cf', 1, 'TASK-5', 'agent-5', NULL, '2027-01-01 06:28:38.119677', 3600, '2027-01-01 07:28:38.119677', '2027-01-01 06:28:38.507083', true),
	(7, 'beaeb08c0a161eee90f2', 1, 'TASK-5', 'agent-5', NULL, '2027-01-01 06:28:38.681318', 3600, '2027-01-01 07:28:38.681318', '2027-01-01 06:28:39.091659', true),
	(8, '3f02809bed74bc94c79f', 1, 'TASK-6', 'agent-6', NULL, '2027-01-01 06:28:39.21093', 3600, '2027-01-01 07:28:39.21093', '2027-01-01 06:28:39.572361', true),
	(9, 'be11415e7f224f4132c8', 1, 'TASK-6', 'agent-6', NULL, '2027-01-01 06:28:39.684597', 3600, '2027-01-01 07:28:39.684597', '2027-01-01 06:28:40.272414', true),
	(10, 'c74e493af1aa70ecdfa6', 1, 'TASK-8', 'agent-8', NULL, '2027-01-01 06:28:41.040355', 3600, '2027-01-01 07:28:41.040355', '2027-01-01 06:28:41.476183', true),
	(11, 'acd77a125692d075db99', 1, 'TASK-9', 'agent-9', NULL, '2027-01-01 06:28:41.797936', 3600, '2027-01-01 07:28:41.797936', '2027-01-01 06:28:42.164669', true),
	(12, 'e5d81359864155a8363b', 1, 'TASK-10', 'agent-10', NULL, '2027-01-01 06:28:43.146734', 3600, '2027-01-01 07:28:43.146734', '2027-01-01 06:28:43.584292', true),
	(13, 'c36de62ab18e9cf593d3', 1, 'TASK-11', 'agent-11', NULL, '2027-01-01 06:28:43.703296', 1, '2027-01-01 06:28:44.703296', '2027-01-01 06:28:44.703296', true),
	(14, 'd37a13e374681e04d40e', 1, 'TASK-12', 'agent-12', NULL, '2027-01-01 06:28:45.386018', 3600, '2027-01-01 07:28:45.386018', '2027-01-01 06:28:45.630201', true);
INSERT INTO public.commits VALUES
	(1, 'd84d527f9d2e646c15e4267d36c665e1209cda3a', '{"parents": [], "timestamp": 1798784899, "author": "Operator", "message": "Start the shop\n", "changes": [{"old": null, "new": "backlog/config.yml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1add991dd2e31f7f7478b2ff01df05064b1a3b36", "likeness": 0}, {"old": null, "new": "old/fax.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "8c1fc5370c8563ddaa818fd2e1ee11e2166c540b", "likeness": 0}, {"old": null, "new": "old/mail.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "3ff5c68b1e31cd5d4dff2fb49ba7bea78d463df3", "likeness": 0}, {"old": null, "new": "src/cart.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "55357af22d02edbbb48e613d9575bc55d2e26eab", "likeness": 0}, {"old": null, "new": "src/price.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "379807625d2c8cffd02fcd1baca8a13d035f0963", "likeness": 0}]}'),
	(1, 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', '{"parents": ["d84d527f9d2e646c15e4267d36c665e1209cda3a"], "timestamp": 1798784900, "author": "Operator", "message": "Plan the work\n", "changes": [{"old": null, "new": "backlog/drafts/draft-1 - Gift-cards.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "a6fbdfc28f8ee395c494659ed931d4c3c93a04cc", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-1 - Job-1.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "9508e5c8e271f9d18c9c26bca6357faec39af5cb", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-10 - Job-10.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "37b464c5810ca9788d8c20127b844a779a7448f2", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-11 - Job-11.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "0a7fa5ee374a7b9e941d5c9fcc5761c05fa6bec2", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-12 - Job-12.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "b47b8d6a2164575ef67e10feac2af216685a6f52", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-13 - Job-13.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1708ef2a24e6eb92c7e4bb8a94d2af234fe57d33", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-14 - Job-14.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "9d470e60049cc0f6aacdec4f476238b2c5f4fdae", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-15 - Job-15.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "36a39609ece0783b2f5023b0678a5533cc88a3df", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-16 - Job-16.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "4975a7a8196fb015c63139b1cd63375aed535942", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-17 - Job-17.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "73db5c8f14a70f95fc6bf60b63b05f864f0c2e85", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-18 - Job-18.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "7470bc515313ba9df2074537d38c07457b756e24", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-19 - Job-19.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "5d47e59282890a38026b3dff6675c1c8a0249b70", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-2 - Job-2.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e319c952dfdf57c729610debc7e877d15418e9cb", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-20 - Job-20.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "86d1ef368b2afd0aab64e9c627b578df0afcffea", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-3 - Job-3.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "9e7de57ff84f0b785237ea077b3fcccc33794271", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-4 - Job-4.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "616d5005cdf2eb622b304f21e4139838f67cb68e", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-5 - Job-5.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "97f237385878e2bae63934a34a0506a3698c38ab", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-6 - Job-6.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "520d917c52a1c422a588ceacef5d342bc0a50a6d", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-7 - Job-7.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "df5f37e009d7c35f999f8ddf3e3e910939928e58", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-8 - Job-8.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "10f4f35e9d939e20c3dcbdd7acc43221805ce66f", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-9 - Job-9.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "93c615e41e16ca192d98e8d95690a39a4dd1a7f6", "likeness": 0}]}'),
	(1, '66215550dae8a00d863177926e36bd8a3dacd7f1', '{"parents": ["d22a6757db2a35aa150da9f1c53e5b562e5cc74f"], "timestamp": 1798784901, "author": "Operator", "message": "Drop mail and fax\n", "changes": [{"old": "old/fax.py", "new": null, "old_blob": "8c1fc5370c8563ddaa818fd2e1ee11e2166c540b", "new_blob": "0000000000000000000000000000000000000000", "likeness": 0}, {"old": "old/mail.py", "new": null, "old_blob": "3ff5c68b1e31cd5d4dff2fb49ba7bea78d463df3", "new_blob": "0000000000000000000000000000000000000000", "likeness": 0}]}'),
	(1, '809c489bf4b0dad6c28c081059eae82e095adf3c', '{"parents": ["66215550dae8a00d863177926e36bd8a3dacd7f1"], "timestamp": 1798784901, "author": "Operator", "message": "Move prices\n", "changes": [{"old": "src/price.py", "new": "lib/price.py", "old_blob": "379807625d2c8cffd02fcd1baca8a13d035f0963", "new_blob": "379807625d2c8cffd02fcd1baca8a13d035f0963", "likeness": 100}]}'),
	(1, 'bb6783f4d6f88c98e2c8c29adab281c54bbf0f81', '{"parents": ["809c489bf4b0dad6c28c081059eae82e095adf3c"], "timestamp": 1798784922, "author": "Operator", "message": "Say what to log\n", "changes": [{"old": "backlog/tasks/task-9 - Job-9.md", "new": "backlog/tasks/task-9 - Job-9.md", "old_blob": "93c615e41e16ca192d98e8d95690a39a4dd1a7f6", "new_blob": "7da53de5f07394957101f44b7740371c365fb994", "likeness": 0}]}'),
	(1, '6ec20431119bd449ffd39de353a90e2bef2933d1', '{"parents": ["bb6783f4d6f88c98e2c8c29adab281c54bbf0f81"], "timestamp": 1798784928, "author": "Operator", "message": "chore(tasks): resolve deleted-path for task-13 - Job-13\n\n- `old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`.\n\nTaskmend-Proposal: 713e13c412e500b2c63f\nTaskmend-Kind: decision\nTaskmend-Answers: TASK-13 862b03b99596746e=cite:src/cart.py\nTaskmend-Approved-By: Operator <operator@example.com>\n", "changes": [{"old": "backlog/tasks/task-13 - Job-13.md", "new": "backlog/tasks/task-13 - Job-13.md", "old_blob": "1708ef2a24e6eb92c7e4bb8a94d2af234fe57d33", "new_blob": "4bb7bd851fcef9ddc5a452fe7eaebb9852e13fb2", "likeness": 0}]}'),
	(1, '681831ad526dcd21cda3fb63cbfec78055c9206c', '{"parents": ["6ec20431119bd449ffd39de353a90e2bef2933d1"], "timestamp": 1798784930, "author": "Operator", "message": "chore(tasks): resolve deleted-path for task-14 - Job-14\n\n- `old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`.\n\nTaskmend-Proposal: fb46012a770800b20c1b\nTaskmend-Kind: decision\nTaskmend-Answers: TASK-14 862b03b99596746e=cite:src/cart.py\nTaskmend-Approved-By: Operator <operator@example.com>\n", "changes": [{"old": "backlog/tasks/task-14 - Job-14.md", "new": "backlog/tasks/task-14 - Job-14.md", "old_blob": "9d470e60049cc0f6aacdec4f476238b2c5f4fdae", "new_blob": "a6f3b7b5cfeb63b3e6292452443e1c1176cd9ec0", "likeness": 0}]}'),
	(1, 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', '{"parents": ["681831ad526dcd21cda3fb63cbfec78055c9206c"], "timestamp": 1798784931, "author": "Operator", "message": "Deliver by pull request\n", "changes": [{"old": null, "new": "taskmend.toml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c98aa2f647689d179a143179d1ef07249e45a44f", "likeness": 0}]}');
INSERT INTO public.delivery_branches VALUES
	(1, 'taskmend/2027-01-01-a0df11', 'main', '{"64b93f529d7734373599cbcf24072782e86547d2": "3d70d42062a85a93283a", "b8ca3ee4fdd448d7bb7dd9d186c2e5a6f503e101": "96a647c6d2a8295f8fd4", "2b81738a224309ef65db914d24592c28b3c8e7c2": "0bfa24f1bad7774e3174", "6c5fb209a0e4020c3de991421cd93cbc4af234e5": "565d201f57eaefe25530", "6f92d97ed187f857e89c8125a7a6af188825f6a8": "d9c22f1866ba0ebabeb1", "ad23b38ee2d85da31fb0487f988ec20882699e93": "3d70d42062a85a93283a", "3b29f38f8f2942fc13df4f62f131b8b34c1c69c8": "96a647c6d2a8295f8fd4", "e16ab9d6b0cb976718ea2c12b5e332aa2c4faacc": "0bfa24f1bad7774e3174", "a0a7940666d5b4f73959e281c549ffbf7339097f": "565d201f57eaefe25530"}', '["ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5"]', true, '[]', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.holds VALUES
	(1, 1, 'TASK-2', 'review', 'Its work is in pull request #42.', 'agent-2', '9ddbbf60404ef6580c2e', 42, 'e319c952dfdf57c729610debc7e877d15418e9cb', 'e319c952dfdf57c729610debc7e877d15418e9cb', 1, '2027-01-01 06:28:35.79677', NULL),
	(2, 1, 'TASK-3', 'blocked', 'The bank''s test key has expired.', 'agent-3', '16d14c0b1e6d0e3ac5c0', NULL, '9e7de57ff84f0b785237ea077b3fcccc33794271', '9e7de57ff84f0b785237ea077b3fcccc33794271', 1, '2027-01-01 06:28:36.838974', NULL),
	(3, 1, 'TASK-4', 'needs-definition', 'Which calls?', 'agent-4', '41917846051bcb292b6e', NULL, '616d5005cdf2eb622b304f21e4139838f67cb68e', '616d5005cdf2eb622b304f21e4139838f67cb68e', 1, '2027-01-01 06:28:37.281932', NULL),
	(4, 1, 'TASK-5', 'attempts', '3 attempts in a row have failed. The last: Test 3 fails.', 'agent-5', '02120e4760a6b672fa87', NULL, '97f237385878e2bae63934a34a0506a3698c38ab', '97f237385878e2bae63934a34a0506a3698c38ab', 1, '2027-01-01 06:28:39.063192', NULL),
	(5, 1, 'TASK-7', 'flagged', 'The cart is going away.', 'agent-7', NULL, NULL, 'df5f37e009d7c35f999f8ddf3e3e910939928e58', 'df5f37e009d7c35f999f8ddf3e3e910939928e58', 1, '2027-01-01 06:28:40.582336', NULL),
	(6, 1, 'TASK-8', 'blocked', 'A person will lift this.', 'agent-8', 'e24bf20a9f123744c574', NULL, '10f4f35e9d939e20c3dcbdd7acc43221805ce66f', '10f4f35e9d939e20c3dcbdd7acc43221805ce66f', 1, '2027-01-01 06:28:41.446364', '2027-01-01 06:28:41.67231'),
	(7, 1, 'TASK-9', 'blocked', 'A commit will end this.', 'agent-9', 'de518fb4e70149c1ccdc', NULL, '93c615e41e16ca192d98e8d95690a39a4dd1a7f6', '93c615e41e16ca192d98e8d95690a39a4dd1a7f6', 1, '2027-01-01 06:28:42.149013', '2027-01-01 06:28:43.188467');



INSERT INTO public.notices VALUES
	(7, 1, 'triage/task-15%20-%20Job-15'),
	(8, 1, 'triage/task-16%20-%20Job-16'),
	(9, 1, 'triage/task-17%20-%20Job-17'),
	(14, 1, 'triage/TASK-3'),
	(17, 1, 'triage/TASK-4'),
	(24, 1, 'triage/TASK-5'),
	(29, 1, 'triage/TASK-7'),
	(33, 1, 'triage/TASK-8'),
	(37, 1, 'triage/TASK-9'),
	(58, 1, 'triage/task-19%20-%20Job-19');
INSERT INTO public.projects VALUES
	(1, 'shop', '<folder>/shop', 'shop', 'main', 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', '451e9c73708d65ce', 'b21365e1127663cf:104ef1f91a02390d', 86, NULL, '[]', '[]', true, true, '2027-01-01 06:29:09.023498', NULL, 3, 3, 20, 0);
INSERT INTO public.proposals VALUES
	(1, '094067a2fbb6bc6502dc', 1, 'flag', 'pending', 'TASK-7', 'backlog/tasks/task-7 - Job-7.md', 'chore(tasks): send task-7 - Job-7 to needs-definition', 'diff --git a/backlog/tasks/task-7 - Job-7.md b/backlog/tasks/task-7 - Job-7.md
--- a/backlog/tasks/task-7 - Job-7.md	
+++ b/backlog/tasks/task-7 - Job-7.md	
@@ -4,10 +4,17 @@
 status: To Do
 assignee: []
 created_date: ''2026-01-02 09:00''
-labels: []
+labels:
+- needs-definition
 dependencies: []
 priority: medium
 ---
+
+## Definition gap
+
+> The cart is going away.
+
+<!-- taskmend: end of the gap -->
 
 ## Description
 
', '[]', '1 gap remains.', '{"recipe": "Flag", "path": "backlog/tasks/task-7 - Job-7.md", "note": "The cart is going away."}', '[["backlog/tasks/task-7 - Job-7.md", "df5f37e009d7c35f999f8ddf3e3e910939928e58"]]', '[]', '[]', '[{"class": "recorded-gap", "blocking": true, "line": 12, "message": "It is flagged as needing definition, but no check finds a fault.", "fix": null, "suggestion": "Rewrite the task, or accept it as defined.", "evidence": []}]', true, 'agent-7', 'The cart is going away.', '2027-01-01 06:28:40.817307', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, '713e13c412e500b2c63f', 1, 'decision', 'committed', 'TASK-13', 'backlog/tasks/task-13 - Job-13.md', 'chore(tasks): resolve deleted-path for task-13 - Job-13', 'diff --git a/backlog/tasks/task-13 - Job-13.md b/backlog/tasks/task-13 - Job-13.md
--- a/backlog/tasks/task-13 - Job-13.md	
+++ b/backlog/tasks/task-13 - Job-13.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/mail.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
', '["`old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "backlog/tasks/task-13 - Job-13.md", "choices": {"9824685bc43b1ceb": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["backlog/tasks/task-13 - Job-13.md", "1708ef2a24e6eb92c7e4bb8a94d2af234fe57d33"]]', '["deleted-path"]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:28:46.90982', 'Operator <operator@example.com>', '2027-01-01 06:28:48.174861', NULL, false, '6ec20431119bd449ffd39de353a90e2bef2933d1', NULL, 'null', NULL, NULL, NULL, NULL),
	(3, 'fb46012a770800b20c1b', 1, 'decision', 'committed', 'TASK-14', 'backlog/tasks/task-14 - Job-14.md', 'chore(tasks): resolve deleted-path for task-14 - Job-14', 'diff --git a/backlog/tasks/task-14 - Job-14.md b/backlog/tasks/task-14 - Job-14.md
--- a/backlog/tasks/task-14 - Job-14.md	
+++ b/backlog/tasks/task-14 - Job-14.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/mail.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
', '["`old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "backlog/tasks/task-14 - Job-14.md", "choices": {"9824685bc43b1ceb": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["backlog/tasks/task-14 - Job-14.md", "9d470e60049cc0f6aacdec4f476238b2c5f4fdae"]]', '["deleted-path"]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:28:47.067442', 'Operator <operator@example.com>', '2027-01-01 06:28:50.108673', NULL, false, '681831ad526dcd21cda3fb63cbfec78055c9206c', NULL, 'null', NULL, NULL, NULL, NULL),
	(4, 'eb07ad6b7ed6b7f8c7c2', 1, 'decision', 'pending', 'TASK-16', 'backlog/tasks/task-16 - Job-16.md', 'chore(tasks): resolve deleted-path for task-16 - Job-16', 'diff --git a/backlog/tasks/task-16 - Job-16.md b/backlog/tasks/task-16 - Job-16.md
--- a/backlog/tasks/task-16 - Job-16.md	
+++ b/backlog/tasks/task-16 - Job-16.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/fax.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
', '["`old/fax.py` was deleted on 2027-01-01. Cite `src/cart.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "backlog/tasks/task-16 - Job-16.md", "choices": {"4f7ec672a3bf6b17": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["backlog/tasks/task-16 - Job-16.md", "4975a7a8196fb015c63139b1cd63375aed535942"]]', '["deleted-path"]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:28:54.143151', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(5, 'd6d371f5fb86d42f6304', 1, 'decision', 'pending', 'TASK-17', 'backlog/tasks/task-17 - Job-17.md', 'chore(tasks): resolve deleted-path for task-17 - Job-17', 'diff --git a/backlog/tasks/task-17 - Job-17.md b/backlog/tasks/task-17 - Job-17.md
--- a/backlog/tasks/task-17 - Job-17.md	
+++ b/backlog/tasks/task-17 - Job-17.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/fax.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
', '["`old/fax.py` was deleted on 2027-01-01. Cite `src/cart.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "backlog/tasks/task-17 - Job-17.md", "choices": {"4f7ec672a3bf6b17": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["backlog/tasks/task-17 - Job-17.md", "73db5c8f14a70f95fc6bf60b63b05f864f0c2e85"]]', '["deleted-path"]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:28:54.437455', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(6, '3d70d42062a85a93283a', 1, 'fix', 'submitted', 'TASK-18', 'backlog/tasks/task-18 - Job-18.md', 'chore(tasks): auto-fix renamed-path for task-18 - Job-18', 'diff --git a/backlog/tasks/task-18 - Job-18.md b/backlog/tasks/task-18 - Job-18.md
--- a/backlog/tasks/task-18 - Job-18.md	
+++ b/backlog/tasks/task-18 - Job-18.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `src/price.py`.
+Log each call in `lib/price.py`.
 
 ## Acceptance Criteria
 
', '["`src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "backlog/tasks/task-18 - Job-18.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["backlog/tasks/task-18 - Job-18.md", "7470bc515313ba9df2074537d38c07457b756e24"]]', '["renamed-path"]', '["dca0d086e7a194a9"]', '[]', false, NULL, NULL, '2027-01-01 06:28:55.187213', 'Operator <operator@example.com>', '2027-01-01 06:28:55.812666', NULL, false, NULL, NULL, 'null', NULL, NULL, 'taskmend/2027-01-01-a0df11', NULL),
	(7, '96a647c6d2a8295f8fd4', 1, 'amend', 'submitted', 'TASK-20', 'backlog/tasks/task-20 - Job-20.md', 'chore(tasks): set priority high for task-20 - Job-20', 'diff --git a/backlog/tasks/task-20 - Job-20.md b/backlog/tasks/task-20 - Job-20.md
--- a/backlog/tasks/task-20 - Job-20.md	
+++ b/backlog/tasks/task-20 - Job-20.md	
@@ -6,7 +6,7 @@
 created_date: ''2026-01-02 09:00''
 labels: []
 dependencies: []
-priority: medium
+priority: high
 ---
 
 ## Description
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "backlog/tasks/task-20 - Job-20.md", "status": null, "impact": "high", "complexity": null, "tags": null, "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}', '[["backlog/tasks/task-20 - Job-20.md", "86d1ef368b2afd0aab64e9c627b578df0afcffea"]]', '[]', '[]', '[]', true, 'an agent', '', '2027-01-01 06:28:58.506079', 'Operator <operator@example.com>', '2027-01-01 06:29:00.281765', NULL, false, NULL, NULL, 'null', NULL, NULL, 'taskmend/2027-01-01-a0df11', NULL),
	(8, '0bfa24f1bad7774e3174', 1, 'amend', 'submitted', 'TASK-20', 'backlog/tasks/task-20 - Job-20.md', 'chore(tasks): set labels for task-20 - Job-20', 'diff --git a/backlog/tasks/task-20 - Job-20.md b/backlog/tasks/task-20 - Job-20.md
--- a/backlog/tasks/task-20 - Job-20.md	
+++ b/backlog/tasks/task-20 - Job-20.md	
@@ -4,7 +4,8 @@
 status: To Do
 assignee: []
 created_date: ''2026-01-02 09:00''
-labels: []
+labels:
+- checkout
 dependencies: []
 priority: high
 ---
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "backlog/tasks/task-20 - Job-20.md", "status": null, "impact": null, "complexity": null, "tags": ["checkout"], "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}', '[["backlog/tasks/task-20 - Job-20.md", "b713302720ab09e7ab4d48ee084feb7ac92b8beb"]]', '[]', '[]', '[]', true, 'an agent', '', '2027-01-01 06:29:02.675017', 'Operator <operator@example.com>', '2027-01-01 06:29:03.524861', NULL, false, NULL, NULL, 'null', NULL, NULL, 'taskmend/2027-01-01-a0df11', NULL),
	(9, '565d201f57eaefe25530', 1, 'backlog', 'submitted', 'DRAFT-1', 'backlog/drafts/draft-1 - Gift-cards.md', 'docs(backlog): promote DRAFT-1 to TASK-21', 'diff --git a/backlog/drafts/draft-1 - Gift-cards.md b/backlog/drafts/draft-1 - Gift-cards.md
deleted file mode 100644
--- a/backlog/drafts/draft-1 - Gift-cards.md	
+++ /dev/null
@@ -1,18 +0,0 @@
----
-id: DRAFT-1
-title: Gift cards
-status: Draft
-assignee: []
-created_date: ''2026-01-02 09:00''
-labels: []
-dependencies: []
-priority: medium
----
-
-## Description
-
-Log each call in `src/cart.py`.
-
-## Acceptance Criteria
-
-- [ ] #1 The log has a line
diff --git a/backlog/tasks/task-21 - Gift-cards.md b/backlog/tasks/task-21 - Gift-cards.md
new file mode 100644
--- /dev/null
+++ b/backlog/tasks/task-21 - Gift-cards.md	
@@ -0,0 +1,18 @@
+---
+id: TASK-21
+title: Gift cards
+status: To Do
+assignee: []
+created_date: ''2026-01-02 09:00''
+labels: []
+dependencies: []
+priority: medium
+---
+
+## Description
+
+Log each call in `src/cart.py`.
+
+## Acceptance Criteria
+
+- [ ] #1 The log has a line
', '[]', 'DRAFT-1 becomes TASK-21, in `To Do`.', '{"recipe": "Settle", "path": "backlog/drafts/draft-1 - Gift-cards.md", "decision": "promote", "day": "2027-01-01", "target": "", "new_id": "TASK-21", "task_version": 1, "item_version": 1}', '[["backlog/drafts/draft-1 - Gift-cards.md", "a6fbdfc28f8ee395c494659ed931d4c3c93a04cc"], ["backlog/tasks/task-21 - Gift-cards.md", null]]', '[]', '[]', '[]', true, 'an agent', '', '2027-01-01 06:29:05.489694', 'Operator <operator@example.com>', '2027-01-01 06:29:06.749527', NULL, false, NULL, NULL, 'null', NULL, NULL, 'taskmend/2027-01-01-a0df11', NULL),
	(10, 'd9c22f1866ba0ebabeb1', 1, 'fix', 'pending', 'TASK-19', 'backlog/tasks/task-19 - Job-19.md', 'chore(tasks): auto-fix renamed-path for task-19 - Job-19', 'diff --git a/backlog/tasks/task-19 - Job-19.md b/backlog/tasks/task-19 - Job-19.md
--- a/backlog/tasks/task-19 - Job-19.md	
+++ b/backlog/tasks/task-19 - Job-19.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `src/price.py`.
+Log each call in `lib/price.py`.
 
 ## Acceptance Criteria
 
', '["`src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "backlog/tasks/task-19 - Job-19.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["backlog/tasks/task-19 - Job-19.md", "5d47e59282890a38026b3dff6675c1c8a0249b70"]]', '["renamed-path"]', '["dca0d086e7a194a9"]', '[]', false, NULL, NULL, '2027-01-01 06:29:08.766103', NULL, NULL, NULL, false, NULL, NULL, 'null', NULL, NULL, NULL, NULL);

INSERT INTO public.runs VALUES
	(1, '9ddbbf60404ef6580c2e', 1, 'TASK-2', 'agent', '', '{"outcome": "success", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": null, "pull_request": 42, "task": null}', '2027-01-01 06:28:35.828175', NULL, 'night-2', 'ec64d3bc9cdf737a9f34'),
	(2, '16d14c0b1e6d0e3ac5c0', 1, 'TASK-3', 'agent', '', '{"outcome": "blocked", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "The bank''s test key has expired.", "pull_request": null, "task": null}', '2027-01-01 06:28:36.866878', NULL, NULL, 'f164a01568839952dab2'),
	(3, '41917846051bcb292b6e', 1, 'TASK-4', 'agent', '', '{"outcome": "needs-definition", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Which calls?", "pull_request": null, "task": null}', '2027-01-01 06:28:37.309839', NULL, NULL, 'fa61f38d35420fa4b9d2'),
	(4, 'b1d90f4162d1c6280df2', 1, 'TASK-5', 'agent', '', '{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 1 fails.", "pull_request": null, "task": null}', '2027-01-01 06:28:37.955674', NULL, NULL, 'df08c0770adef3a9b450'),
	(5, '0df4703d2bb3c90fbc81', 1, 'TASK-5', 'agent', '', '{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 2 fails.", "pull_request": null, "task": null}', '2027-01-01 06:28:38.522908', NULL, NULL, '038649681e0ecce1e0cf'),
	(6, '02120e4760a6b672fa87', 1, 'TASK-5', 'agent', '', '{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 3 fails.", "pull_request": null, "task": null}', '2027-01-01 06:28:39.09315', NULL, NULL, 'beaeb08c0a161eee90f2'),
	(7, 'eebe3c13571b50150d54', 1, 'TASK-6', 'agent', '', '{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 1 fails.", "pull_request": null, "task": null}', '2027-01-01 06:28:39.573985', NULL, NULL, '3f02809bed74bc94c79f'),
	(8, '54b921b2b0f986271fb4', 1, 'TASK-6', 'agent', '', '{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 2 fails.", "pull_request": null, "task": null}', '2027-01-01 06:28:40.273374', NULL, NULL, 'be11415e7f224f4132c8'),
	(9, 'e24bf20a9f123744c574', 1, 'TASK-8', 'agent', '', '{"outcome": "blocked", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "A person will lift this.", "pull_request": null, "task": null}', '2027-01-01 06:28:41.477449', NULL, NULL, 'c74e493af1aa70ecdfa6'),
	(10, 'de518fb4e70149c1ccdc', 1, 'TASK-9', 'agent', '', '{"outcome": "blocked", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "A commit will end this.", "pull_request": null, "task": null}', '2027-01-01 06:28:42.165614', NULL, NULL, 'acd77a125692d075db99');
INSERT INTO public.safe_fixes VALUES
	(10, 'dca0d086e7a194a9'),
	(11, 'dca0d086e7a194a9');


INSERT INTO public.stays VALUES
	(1, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(2, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(3, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(4, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(7, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(8, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(9, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(10, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(11, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(12, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(13, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(14, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(15, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(16, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(17, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(18, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(19, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(21, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(22, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL),
	(23, 0, 'To Do', 'd22a6757db2a35aa150da9f1c53e5b562e5cc74f', 1798784900, NULL);
INSERT INTO public.submissions VALUES
	(1, '3d70d42062a85a93283a', 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', 'bfa75d7da5f618dd', 'Operator <operator@example.com>', 'chore(tasks): auto-fix renamed-path for task-18 - Job-18

- `src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`.

Taskmend-Proposal: 3d70d42062a85a93283a
Taskmend-Kind: fix
Taskmend-Approved-By: Operator <operator@example.com>
', true, 'taskmend/2027-01-01-a0df11'),
	(2, '96a647c6d2a8295f8fd4', 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', 'bfa75d7da5f618dd', 'Operator <operator@example.com>', 'chore(tasks): set priority high for task-20 - Job-20

Taskmend-Proposal: 96a647c6d2a8295f8fd4
Taskmend-Kind: amend
Taskmend-Proposed-By: an agent
Taskmend-Approved-By: Operator <operator@example.com>
', true, 'taskmend/2027-01-01-a0df11'),
	(3, '0bfa24f1bad7774e3174', 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', 'bfa75d7da5f618dd', 'Operator <operator@example.com>', 'chore(tasks): set labels for task-20 - Job-20

Taskmend-Proposal: 0bfa24f1bad7774e3174
Taskmend-Kind: amend
Taskmend-Proposed-By: an agent
Taskmend-Approved-By: Operator <operator@example.com>
', true, 'taskmend/2027-01-01-a0df11'),
	(4, '565d201f57eaefe25530', 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', 'bfa75d7da5f618dd', 'Operator <operator@example.com>', 'docs(backlog): promote DRAFT-1 to TASK-21

Taskmend-Proposal: 565d201f57eaefe25530
Taskmend-Kind: backlog
Taskmend-Proposed-By: an agent
Taskmend-Approved-By: Operator <operator@example.com>
', true, 'taskmend/2027-01-01-a0df11'),
	(5, 'd9c22f1866ba0ebabeb1', 'ad7f9bf64290dc11ea8138d0b2c1f4cce16dd9f5', 'bfa75d7da5f618dd', 'Operator <operator@example.com>', 'chore(tasks): auto-fix renamed-path for task-19 - Job-19

- `src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`.

Taskmend-Proposal: d9c22f1866ba0ebabeb1
Taskmend-Kind: fix
Taskmend-Approved-By: Operator <operator@example.com>
', true, NULL);
INSERT INTO public.submitted_files VALUES
	(1, 'backlog/tasks/task-18 - Job-18.md', '7470bc515313ba9df2074537d38c07457b756e24', 'da85f2cd30ac0aa9a8fbe4a0f3509d4f27aed762', '\x2d2d2d0a69643a205441534b2d31380a7469746c653a204a6f622031380a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f70726963652e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a', '\x2d2d2d0a69643a205441534b2d31380a7469746c653a204a6f622031380a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20606c69622f70726963652e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a'),
	(2, 'backlog/tasks/task-20 - Job-20.md', '86d1ef368b2afd0aab64e9c627b578df0afcffea', 'b713302720ab09e7ab4d48ee084feb7ac92b8beb', '\x2d2d2d0a69643a205441534b2d32300a7469746c653a204a6f622032300a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f636172742e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a', '\x2d2d2d0a69643a205441534b2d32300a7469746c653a204a6f622032300a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a20686967680a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f636172742e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a'),
	(3, 'backlog/tasks/task-20 - Job-20.md', 'b713302720ab09e7ab4d48ee084feb7ac92b8beb', '2c695420ccf7c123626b913538f7b83f2193221a', '\x2d2d2d0a69643a205441534b2d32300a7469746c653a204a6f622032300a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a20686967680a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f636172742e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a', '\x2d2d2d0a69643a205441534b2d32300a7469746c653a204a6f622032300a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a0a2d20636865636b6f75740a646570656e64656e636965733a205b5d0a7072696f726974793a20686967680a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f636172742e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a'),
	(4, 'backlog/drafts/draft-1 - Gift-cards.md', 'a6fbdfc28f8ee395c494659ed931d4c3c93a04cc', NULL, '\x2d2d2d0a69643a2044524146542d310a7469746c653a20476966742063617264730a7374617475733a2044726166740a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f636172742e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a', NULL),
	(4, 'backlog/tasks/task-21 - Gift-cards.md', NULL, '9262b657f32990d2aad0b9f0b9d297b29ffdcf05', NULL, '\x2d2d2d0a69643a205441534b2d32310a7469746c653a20476966742063617264730a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f636172742e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a'),
	(5, 'backlog/tasks/task-19 - Job-19.md', '5d47e59282890a38026b3dff6675c1c8a0249b70', '60cde105870fb98d317b591c087aa60eafd786f4', '\x2d2d2d0a69643a205441534b2d31390a7469746c653a204a6f622031390a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20607372632f70726963652e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a', '\x2d2d2d0a69643a205441534b2d31390a7469746c653a204a6f622031390a7374617475733a20546f20446f0a61737369676e65653a205b5d0a637265617465645f646174653a2027323032362d30312d30322030393a3030270a6c6162656c733a205b5d0a646570656e64656e636965733a205b5d0a7072696f726974793a206d656469756d0a2d2d2d0a0a2323204465736372697074696f6e0a0a4c6f6720656163682063616c6c20696e20606c69622f70726963652e7079602e0a0a232320416363657074616e63652043726974657269610a0a2d205b205d20233120546865206c6f67206861732061206c696e650a');
INSERT INTO public.tasks VALUES
	(1, 1, 'backlog/tasks/task-1 - Job-1.md', '9508e5c8e271f9d18c9c26bca6357faec39af5cb', 'TASK-1', 'task-1 - Job-1', 'Job 1', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-1 - Job-1.md", "id": "TASK-1", "basename": "task-1 - Job-1", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-1 - Job-1.md", "entry src/cart.py", "is_parent backlog/tasks/task-1 - Job-1.md", "tasks_named TASK-1", "versions backlog/tasks/task-1 - Job-1.md"]', 'ffb6d7f78488fd47', false, '[]', '[]', 'TASK-000000000001'),
	(2, 1, 'backlog/tasks/task-10 - Job-10.md', '37b464c5810ca9788d8c20127b844a779a7448f2', 'TASK-10', 'task-10 - Job-10', 'Job 10', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-10 - Job-10.md", "id": "TASK-10", "basename": "task-10 - Job-10", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-10 - Job-10.md", "entry src/cart.py", "is_parent backlog/tasks/task-10 - Job-10.md", "tasks_named TASK-10", "versions backlog/tasks/task-10 - Job-10.md"]', '3458b03ddfccbcc3', false, '[]', '[]', 'TASK-000000000010'),
	(3, 1, 'backlog/tasks/task-11 - Job-11.md', '0a7fa5ee374a7b9e941d5c9fcc5761c05fa6bec2', 'TASK-11', 'task-11 - Job-11', 'Job 11', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-11 - Job-11.md", "id": "TASK-11", "basename": "task-11 - Job-11", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-11 - Job-11.md", "entry src/cart.py", "is_parent backlog/tasks/task-11 - Job-11.md", "tasks_named TASK-11", "versions backlog/tasks/task-11 - Job-11.md"]', 'c39f40cd11a2bea3', false, '[]', '[]', 'TASK-000000000011'),
	(4, 1, 'backlog/tasks/task-12 - Job-12.md', 'b47b8d6a2164575ef67e10feac2af216685a6f52', 'TASK-12', 'task-12 - Job-12', 'Job 12', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-12 - Job-12.md", "id": "TASK-12", "basename": "task-12 - Job-12", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-12 - Job-12.md", "entry src/cart.py", "is_parent backlog/tasks/task-12 - Job-12.md", "tasks_named TASK-12", "versions backlog/tasks/task-12 - Job-12.md"]', 'af67c41a3d31aa76', false, '[]', '[]', 'TASK-000000000012'),
	(7, 1, 'backlog/tasks/task-15 - Job-15.md', '36a39609ece0783b2f5023b0678a5533cc88a3df', 'TASK-15', 'task-15 - Job-15', 'Job 15', 'To Do', 'ready', 1, 'judgement', 'queue', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '`old/mail.py` was deleted on 2027-01-01.', '66215550dae8a00d863177926e36bd8a3dacd7f1', 'old/mail.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 14, "message": "`old/mail.py` was deleted on 2027-01-01.", "fix": null, "suggestion": "Rewrite the sentence, or confirm that it is still right.", "evidence": ["Deleted `old/mail.py` in 66215550da, Drop mail and fax"]}]', '{"path": "backlog/tasks/task-15 - Job-15.md", "id": "TASK-15", "basename": "task-15 - Job-15", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures old/mail.py", "blob backlog/tasks/task-15 - Job-15.md", "creators old/mail.py", "departures_under old/mail.py", "entry old/mail.py", "is_ignored old/mail.py", "is_parent backlog/tasks/task-15 - Job-15.md", "namesakes mail.py", "tasks_named TASK-15", "versions backlog/tasks/task-15 - Job-15.md"]', '2179832fff0c9d87', false, '[]', '[["862b03b99596746e", true, "`old/mail.py` was deleted on 2027-01-01.", false]]', 'TASK-000000000015'),
	(8, 1, 'backlog/tasks/task-16 - Job-16.md', '4975a7a8196fb015c63139b1cd63375aed535942', 'TASK-16', 'task-16 - Job-16', 'Job 16', 'To Do', 'ready', 1, 'judgement', 'queue', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '`old/fax.py` was deleted on 2027-01-01.', '66215550dae8a00d863177926e36bd8a3dacd7f1', 'old/fax.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 14, "message": "`old/fax.py` was deleted on 2027-01-01.", "fix": null, "suggestion": "Rewrite the sentence, or confirm that it is still right.", "evidence": ["Deleted `old/fax.py` in 66215550da, Drop mail and fax"]}]', '{"path": "backlog/tasks/task-16 - Job-16.md", "id": "TASK-16", "basename": "task-16 - Job-16", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures old/fax.py", "blob backlog/tasks/task-16 - Job-16.md", "creators old/fax.py", "departures_under old/fax.py", "entry old/fax.py", "is_ignored old/fax.py", "is_parent backlog/tasks/task-16 - Job-16.md", "namesakes fax.py", "tasks_named TASK-16", "versions backlog/tasks/task-16 - Job-16.md"]', '8bcb525bd92849a2', false, '[]', '[["a3a0baec2dbbccf6", true, "`old/fax.py` was deleted on 2027-01-01.", false]]', 'TASK-000000000016'),
	(9, 1, 'backlog/tasks/task-17 - Job-17.md', '73db5c8f14a70f95fc6bf60b63b05f864f0c2e85', 'TASK-17', 'task-17 - Job-17', 'Job 17', 'To Do', 'ready', 1, 'judgement', 'queue', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '`old/fax.py` was deleted on 2027-01-01.', '66215550dae8a00d863177926e36bd8a3dacd7f1', 'old/fax.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 14, "message": "`old/fax.py` was deleted on 2027-01-01.", "fix": null, "suggestion": "Rewrite the sentence, or confirm that it is still right.", "evidence": ["Deleted `old/fax.py` in 66215550da, Drop mail and fax"]}]', '{"path": "backlog/tasks/task-17 - Job-17.md", "id": "TASK-17", "basename": "task-17 - Job-17", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures old/fax.py", "blob backlog/tasks/task-17 - Job-17.md", "creators old/fax.py", "departures_under old/fax.py", "entry old/fax.py", "is_ignored old/fax.py", "is_parent backlog/tasks/task-17 - Job-17.md", "namesakes fax.py", "tasks_named TASK-17", "versions backlog/tasks/task-17 - Job-17.md"]', '1ff03a594fd7234b', false, '[]', '[["a3a0baec2dbbccf6", true, "`old/fax.py` was deleted on 2027-01-01.", false]]', 'TASK-000000000017'),
	(10, 1, 'backlog/tasks/task-18 - Job-18.md', '7470bc515313ba9df2074537d38c07457b756e24', 'TASK-18', 'task-18 - Job-18', 'Job 18', 'To Do', 'ready', 1, 'mechanical', 'queue', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '`src/price.py` has moved to `lib/price.py`.', '809c489bf4b0dad6c28c081059eae82e095adf3c', 'src/price.py', '[]', '
', '[{"class": "renamed-path", "blocking": true, "line": 14, "message": "`src/price.py` has moved to `lib/price.py`.", "fix": "safe", "suggestion": "Cite `lib/price.py`.", "evidence": ["Moved `src/price.py` to `lib/price.py` (100% alike) in 809c489bf4, Move prices"]}]', '{"path": "backlog/tasks/task-18 - Job-18.md", "id": "TASK-18", "basename": "task-18 - Job-18", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures lib/price.py", "arrivals_and_departures src/price.py", "blob backlog/tasks/task-18 - Job-18.md", "departures_under src/price.py", "entry lib/price.py", "entry src/price.py", "is_parent backlog/tasks/task-18 - Job-18.md", "landing 809c489bf4b0dad6c28c081059eae82e095adf3c", "tasks_named TASK-18", "versions backlog/tasks/task-18 - Job-18.md"]', '560bd4d8c2faca89', false, '[]', '[]', 'TASK-000000000018'),
	(11, 1, 'backlog/tasks/task-19 - Job-19.md', '5d47e59282890a38026b3dff6675c1c8a0249b70', 'TASK-19', 'task-19 - Job-19', 'Job 19', 'To Do', 'ready', 1, 'mechanical', 'queue', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '`src/price.py` has moved to `lib/price.py`.', '809c489bf4b0dad6c28c081059eae82e095adf3c', 'src/price.py', '[]', '
', '[{"class": "renamed-path", "blocking": true, "line": 14, "message": "`src/price.py` has moved to `lib/price.py`.", "fix": "safe", "suggestion": "Cite `lib/price.py`.", "evidence": ["Moved `src/price.py` to `lib/price.py` (100% alike) in 809c489bf4, Move prices"]}]', '{"path": "backlog/tasks/task-19 - Job-19.md", "id": "TASK-19", "basename": "task-19 - Job-19", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures lib/price.py", "arrivals_and_departures src/price.py", "blob backlog/tasks/task-19 - Job-19.md", "departures_under src/price.py", "entry lib/price.py", "entry src/price.py", "is_parent backlog/tasks/task-19 - Job-19.md", "landing 809c489bf4b0dad6c28c081059eae82e095adf3c", "tasks_named TASK-19", "versions backlog/tasks/task-19 - Job-19.md"]', '7d1e2f08ddd9bf75', false, '[]', '[]', 'TASK-000000000019'),
	(12, 1, 'backlog/tasks/task-2 - Job-2.md', 'e319c952dfdf57c729610debc7e877d15418e9cb', 'TASK-2', 'task-2 - Job-2', 'Job 2', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-2 - Job-2.md", "id": "TASK-2", "basename": "task-2 - Job-2", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-2 - Job-2.md", "entry src/cart.py", "is_parent backlog/tasks/task-2 - Job-2.md", "tasks_named TASK-2", "versions backlog/tasks/task-2 - Job-2.md"]', 'cd7d6cde7545afdc', false, '[]', '[]', 'TASK-000000000002'),
	(13, 1, 'backlog/tasks/task-20 - Job-20.md', '86d1ef368b2afd0aab64e9c627b578df0afcffea', 'TASK-20', 'task-20 - Job-20', 'Job 20', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-20 - Job-20.md", "id": "TASK-20", "basename": "task-20 - Job-20", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-20 - Job-20.md", "entry src/cart.py", "is_parent backlog/tasks/task-20 - Job-20.md", "tasks_named TASK-20", "versions backlog/tasks/task-20 - Job-20.md"]', 'b1a481521cc5bd88', false, '[]', '[]', 'TASK-000000000020'),
	(14, 1, 'backlog/tasks/task-3 - Job-3.md', '9e7de57ff84f0b785237ea077b3fcccc33794271', 'TASK-3', 'task-3 - Job-3', 'Job 3', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-3 - Job-3.md", "id": "TASK-3", "basename": "task-3 - Job-3", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-3 - Job-3.md", "entry src/cart.py", "is_parent backlog/tasks/task-3 - Job-3.md", "tasks_named TASK-3", "versions backlog/tasks/task-3 - Job-3.md"]', 'b5bc7c9bc806c801', false, '[]', '[]', 'TASK-000000000003'),
	(15, 1, 'backlog/tasks/task-4 - Job-4.md', '616d5005cdf2eb622b304f21e4139838f67cb68e', 'TASK-4', 'task-4 - Job-4', 'Job 4', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-4 - Job-4.md", "id": "TASK-4", "basename": "task-4 - Job-4", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-4 - Job-4.md", "entry src/cart.py", "is_parent backlog/tasks/task-4 - Job-4.md", "tasks_named TASK-4", "versions backlog/tasks/task-4 - Job-4.md"]', '7561cbb221c4cf71', false, '[]', '[]', 'TASK-000000000004'),
	(16, 1, 'backlog/tasks/task-5 - Job-5.md', '97f237385878e2bae63934a34a0506a3698c38ab', 'TASK-5', 'task-5 - Job-5', 'Job 5', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-5 - Job-5.md", "id": "TASK-5", "basename": "task-5 - Job-5", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-5 - Job-5.md", "entry src/cart.py", "is_parent backlog/tasks/task-5 - Job-5.md", "tasks_named TASK-5", "versions backlog/tasks/task-5 - Job-5.md"]', 'f96ec3299edd1779', false, '[]', '[]', 'TASK-000000000005'),
	(17, 1, 'backlog/tasks/task-6 - Job-6.md', '520d917c52a1c422a588ceacef5d342bc0a50a6d', 'TASK-6', 'task-6 - Job-6', 'Job 6', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-6 - Job-6.md", "id": "TASK-6", "basename": "task-6 - Job-6", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-6 - Job-6.md", "entry src/cart.py", "is_parent backlog/tasks/task-6 - Job-6.md", "tasks_named TASK-6", "versions backlog/tasks/task-6 - Job-6.md"]', '188048c73c37a157', false, '[]', '[]', 'TASK-000000000006'),
	(18, 1, 'backlog/tasks/task-7 - Job-7.md', 'df5f37e009d7c35f999f8ddf3e3e910939928e58', 'TASK-7', 'task-7 - Job-7', 'Job 7', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-7 - Job-7.md", "id": "TASK-7", "basename": "task-7 - Job-7", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-7 - Job-7.md", "entry src/cart.py", "is_parent backlog/tasks/task-7 - Job-7.md", "tasks_named TASK-7", "versions backlog/tasks/task-7 - Job-7.md"]', '28b9b3144025f9f2', false, '[]', '[]', 'TASK-000000000007'),
	(19, 1, 'backlog/tasks/task-8 - Job-8.md', '10f4f35e9d939e20c3dcbdd7acc43221805ce66f', 'TASK-8', 'task-8 - Job-8', 'Job 8', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-8 - Job-8.md", "id": "TASK-8", "basename": "task-8 - Job-8", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-8 - Job-8.md", "entry src/cart.py", "is_parent backlog/tasks/task-8 - Job-8.md", "tasks_named TASK-8", "versions backlog/tasks/task-8 - Job-8.md"]', '5b702aa740a40483', false, '[]', '[]', 'TASK-000000000008'),
	(21, 1, 'backlog/tasks/task-9 - Job-9.md', '7da53de5f07394957101f44b7740371c365fb994', 'TASK-9', 'task-9 - Job-9', 'Job 9', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-9 - Job-9.md", "id": "TASK-9", "basename": "task-9 - Job-9", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-9 - Job-9.md", "entry src/cart.py", "is_parent backlog/tasks/task-9 - Job-9.md", "tasks_named TASK-9", "versions backlog/tasks/task-9 - Job-9.md"]', 'f8e257ed0cf9e7e2', false, '[]', '[]', 'TASK-000000000009'),
	(22, 1, 'backlog/tasks/task-13 - Job-13.md', '4bb7bd851fcef9ddc5a452fe7eaebb9852e13fb2', 'TASK-13', 'task-13 - Job-13', 'Job 13', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-13 - Job-13.md", "id": "TASK-13", "basename": "task-13 - Job-13", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-13 - Job-13.md", "entry src/cart.py", "is_parent backlog/tasks/task-13 - Job-13.md", "tasks_named TASK-13", "versions backlog/tasks/task-13 - Job-13.md"]', '0309d8d028d25179', false, '[]', '[]', 'TASK-000000000013'),
	(23, 1, 'backlog/tasks/task-14 - Job-14.md', 'a6f3b7b5cfeb63b3e6292452443e1c1176cd9ec0', 'TASK-14', 'task-14 - Job-14', 'Job 14', 'To Do', 'ready', 1, 'ready', '', 'medium', 1, '', '', '2026-01-02', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "backlog/tasks/task-14 - Job-14.md", "id": "TASK-14", "basename": "task-14 - Job-14", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-14 - Job-14.md", "entry src/cart.py", "is_parent backlog/tasks/task-14 - Job-14.md", "tasks_named TASK-14", "versions backlog/tasks/task-14 - Job-14.md"]', '8d05434ddb440247', false, '[]', '[]', 'TASK-000000000014');
INSERT INTO public.texts VALUES
	(1, 1, 'backlog/tasks/task-1 - Job-1.md', '9508e5c8e271f9d18c9c26bca6357faec39af5cb', 'task', 'TASK-1', 'task-1 - Job-1', 'Job 1', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(2, 1, 'backlog/tasks/task-10 - Job-10.md', '37b464c5810ca9788d8c20127b844a779a7448f2', 'task', 'TASK-10', 'task-10 - Job-10', 'Job 10', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(3, 1, 'backlog/tasks/task-11 - Job-11.md', '0a7fa5ee374a7b9e941d5c9fcc5761c05fa6bec2', 'task', 'TASK-11', 'task-11 - Job-11', 'Job 11', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(4, 1, 'backlog/tasks/task-12 - Job-12.md', 'b47b8d6a2164575ef67e10feac2af216685a6f52', 'task', 'TASK-12', 'task-12 - Job-12', 'Job 12', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(7, 1, 'backlog/tasks/task-15 - Job-15.md', '36a39609ece0783b2f5023b0678a5533cc88a3df', 'task', 'TASK-15', 'task-15 - Job-15', 'Job 15', '
## Description

Log each call in `old/mail.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(8, 1, 'backlog/tasks/task-16 - Job-16.md', '4975a7a8196fb015c63139b1cd63375aed535942', 'task', 'TASK-16', 'task-16 - Job-16', 'Job 16', '
## Description

Log each call in `old/fax.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(9, 1, 'backlog/tasks/task-17 - Job-17.md', '73db5c8f14a70f95fc6bf60b63b05f864f0c2e85', 'task', 'TASK-17', 'task-17 - Job-17', 'Job 17', '
## Description

Log each call in `old/fax.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(10, 1, 'backlog/tasks/task-18 - Job-18.md', '7470bc515313ba9df2074537d38c07457b756e24', 'task', 'TASK-18', 'task-18 - Job-18', 'Job 18', '
## Description

Log each call in `src/price.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(11, 1, 'backlog/tasks/task-19 - Job-19.md', '5d47e59282890a38026b3dff6675c1c8a0249b70', 'task', 'TASK-19', 'task-19 - Job-19', 'Job 19', '
## Description

Log each call in `src/price.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(12, 1, 'backlog/tasks/task-2 - Job-2.md', 'e319c952dfdf57c729610debc7e877d15418e9cb', 'task', 'TASK-2', 'task-2 - Job-2', 'Job 2', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(13, 1, 'backlog/tasks/task-20 - Job-20.md', '86d1ef368b2afd0aab64e9c627b578df0afcffea', 'task', 'TASK-20', 'task-20 - Job-20', 'Job 20', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(14, 1, 'backlog/tasks/task-3 - Job-3.md', '9e7de57ff84f0b785237ea077b3fcccc33794271', 'task', 'TASK-3', 'task-3 - Job-3', 'Job 3', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(15, 1, 'backlog/tasks/task-4 - Job-4.md', '616d5005cdf2eb622b304f21e4139838f67cb68e', 'task', 'TASK-4', 'task-4 - Job-4', 'Job 4', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(16, 1, 'backlog/tasks/task-5 - Job-5.md', '97f237385878e2bae63934a34a0506a3698c38ab', 'task', 'TASK-5', 'task-5 - Job-5', 'Job 5', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(17, 1, 'backlog/tasks/task-6 - Job-6.md', '520d917c52a1c422a588ceacef5d342bc0a50a6d', 'task', 'TASK-6', 'task-6 - Job-6', 'Job 6', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(18, 1, 'backlog/tasks/task-7 - Job-7.md', 'df5f37e009d7c35f999f8ddf3e3e910939928e58', 'task', 'TASK-7', 'task-7 - Job-7', 'Job 7', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(19, 1, 'backlog/tasks/task-8 - Job-8.md', '10f4f35e9d939e20c3dcbdd7acc43221805ce66f', 'task', 'TASK-8', 'task-8 - Job-8', 'Job 8', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(21, 1, 'backlog/drafts/draft-1 - Gift-cards.md', 'a6fbdfc28f8ee395c494659ed931d4c3c93a04cc', 'backlog', 'DRAFT-1', 'draft-1 - Gift-cards', 'Gift cards', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(22, 1, 'backlog/tasks/task-9 - Job-9.md', '7da53de5f07394957101f44b7740371c365fb994', 'task', 'TASK-9', 'task-9 - Job-9', 'Job 9', '
## Description

Log each failure in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(23, 1, 'backlog/tasks/task-13 - Job-13.md', '4bb7bd851fcef9ddc5a452fe7eaebb9852e13fb2', 'task', 'TASK-13', 'task-13 - Job-13', 'Job 13', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT),
	(24, 1, 'backlog/tasks/task-14 - Job-14.md', 'a6f3b7b5cfeb63b3e6292452443e1c1176cd9ec0', 'task', 'TASK-14', 'task-14 - Job-14', 'Job 14', '
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
', NULL, NULL, NULL, DEFAULT);

SELECT pg_catalog.setval('public.activity_id_seq', 58, true);
SELECT pg_catalog.setval('public.attempts_id_seq', 12, true);
SELECT pg_catalog.setval('public.backlog_items_id_seq', 1, true);
SELECT pg_catalog.setval('public.claims_number_seq', 14, true);
SELECT pg_catalog.setval('public.holds_id_seq', 7, true);
SELECT pg_catalog.setval('public.leases_id_seq', 1, false);
SELECT pg_catalog.setval('public.projects_id_seq', 1, true);
SELECT pg_catalog.setval('public.proposals_number_seq', 10, true);
SELECT pg_catalog.setval('public.runs_number_seq', 10, true);
SELECT pg_catalog.setval('public.snoozes_id_seq', 1, false);
SELECT pg_catalog.setval('public.submissions_id_seq', 5, true);
SELECT pg_catalog.setval('public.tasks_id_seq', 23, true);
SELECT pg_catalog.setval('public.texts_id_seq', 24, true);
SELECT pg_catalog.setval('public.tokens_id_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT pk_activity PRIMARY KEY (id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT pk_alerts PRIMARY KEY (project_id, kind, task_id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT pk_attempts PRIMARY KEY (id);
ALTER TABLE ONLY public.backlog_items
    ADD CONSTRAINT pk_backlog_items PRIMARY KEY (id);
ALTER TABLE ONLY public.batch_members
    ADD CONSTRAINT pk_batch_members PRIMARY KEY (proposal_id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT pk_claims PRIMARY KEY (number);
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT pk_commits PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.delivery_branches
    ADD CONSTRAINT pk_delivery_branches PRIMARY KEY (project_id);
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT pk_holds PRIMARY KEY (id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT pk_leases PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (text, target);
ALTER TABLE ONLY public.loose_ends
    ADD CONSTRAINT pk_loose_ends PRIMARY KEY (text, line);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT pk_notices PRIMARY KEY (event_id);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT pk_projects PRIMARY KEY (id);
ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT pk_proposals PRIMARY KEY (number);
ALTER TABLE ONLY public.rejections
    ADD CONSTRAINT pk_rejections PRIMARY KEY (proposal_id, fingerprint);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT pk_runs PRIMARY KEY (number);
ALTER TABLE ONLY public.safe_fixes
    ADD CONSTRAINT pk_safe_fixes PRIMARY KEY (task, fingerprint);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT pk_sign_ins PRIMARY KEY (secret_hash);
ALTER TABLE ONLY public.snoozes
    ADD CONSTRAINT pk_snoozes PRIMARY KEY (id);
ALTER TABLE ONLY public.stays
    ADD CONSTRAINT pk_stays PRIMARY KEY (task, "position");
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT pk_submissions PRIMARY KEY (id);
ALTER TABLE ONLY public.submitted_files
    ADD CONSTRAINT pk_submitted_files PRIMARY KEY (submission_id, path);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT pk_tasks PRIMARY KEY (id);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT pk_texts PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.backlog_items
    ADD CONSTRAINT uq_backlog_items_project_id_path UNIQUE (project_id, path);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT uq_claims_id UNIQUE (id);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT uq_projects_slug UNIQUE (slug);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT uq_projects_source UNIQUE (source);
ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT uq_proposals_id UNIQUE (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT uq_runs_id UNIQUE (id);
ALTER TABLE ONLY public.snoozes
    ADD CONSTRAINT uq_snoozes_project_id_path UNIQUE (project_id, path);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT uq_submissions_proposal_id UNIQUE (proposal_id);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT uq_tasks_project_id_path UNIQUE (project_id, path);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT uq_texts_project_id_path UNIQUE (project_id, path);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash);
CREATE INDEX ix_activity_project_id_id ON public.activity USING btree (project_id, id);
CREATE INDEX ix_activity_proposal_id ON public.activity USING btree (proposal_id);
CREATE INDEX ix_attempts_project_id_task_id ON public.attempts USING btree (project_id, task_id);
CREATE INDEX ix_batch_members_batch ON public.batch_members USING btree (batch);
CREATE INDEX ix_claims_project_id_ended_at_expires_at ON public.claims USING btree (project_id, ended_at, expires_at);
CREATE INDEX ix_claims_project_id_task_id_number ON public.claims USING btree (project_id, task_id, number);
CREATE INDEX ix_holds_project_id_ended_at_task_id ON public.holds USING btree (project_id, ended_at, task_id);
CREATE INDEX ix_leases_project_id_task_id ON public.leases USING btree (project_id, task_id);
CREATE INDEX ix_links_target ON public.links USING btree (target);
CREATE INDEX ix_proposals_project_id_path ON public.proposals USING btree (project_id, path);
CREATE INDEX ix_proposals_project_id_state_is_submitted ON public.proposals USING btree (project_id, state, is_submitted);
CREATE INDEX ix_rejections_project_id_task_id ON public.rejections USING btree (project_id, task_id);
CREATE INDEX ix_runs_project_id_task_id ON public.runs USING btree (project_id, task_id);
CREATE INDEX ix_tasks_project_id_attention_impact_rank_holds_up ON public.tasks USING btree (project_id, attention, impact_rank, holds_up);
CREATE INDEX ix_tasks_project_id_id_order_path ON public.tasks USING btree (project_id, id_order, path);
CREATE INDEX ix_tasks_project_id_stage_impact_rank_path ON public.tasks USING btree (project_id, stage, impact_rank, path);
CREATE INDEX ix_tasks_project_id_task_id ON public.tasks USING btree (project_id, task_id);
CREATE INDEX ix_texts_fulltext ON public.texts USING gin (fulltext);
CREATE INDEX ix_texts_id_project_id_path ON public.texts USING btree (id, project_id, path);
CREATE INDEX ix_texts_project_id_path_blob ON public.texts USING btree (project_id, path, blob);
CREATE UNIQUE INDEX uq_claims_open ON public.claims USING btree (project_id, task_id) WHERE (ended_at IS NULL);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_proposal_id FOREIGN KEY (proposal_id) REFERENCES public.proposals(id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT fk_alerts_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT fk_attempts_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.backlog_items
    ADD CONSTRAINT fk_backlog_items_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.batch_members
    ADD CONSTRAINT fk_batch_members_proposal_id FOREIGN KEY (proposal_id) REFERENCES public.proposals(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT fk_claims_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT fk_commits_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.delivery_branches
    ADD CONSTRAINT fk_delivery_branches_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT fk_holds_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT fk_leases_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_text FOREIGN KEY (text) REFERENCES public.texts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.loose_ends
    ADD CONSTRAINT fk_loose_ends_text FOREIGN KEY (text) REFERENCES public.texts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT fk_notices_event_id FOREIGN KEY (event_id) REFERENCES public.activity(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT fk_notices_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT fk_proposals_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rejections
    ADD CONSTRAINT fk_rejections_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rejections
    ADD CONSTRAINT fk_rejections_proposal_id FOREIGN KEY (proposal_id) REFERENCES public.proposals(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.safe_fixes
    ADD CONSTRAINT fk_safe_fixes_task FOREIGN KEY (task) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT fk_sign_ins_token_id FOREIGN KEY (token_id) REFERENCES public.tokens(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.snoozes
    ADD CONSTRAINT fk_snoozes_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stays
    ADD CONSTRAINT fk_stays_task FOREIGN KEY (task) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT fk_submissions_proposal_id FOREIGN KEY (proposal_id) REFERENCES public.proposals(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.submitted_files
    ADD CONSTRAINT fk_submitted_files_submission_id FOREIGN KEY (submission_id) REFERENCES public.submissions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT fk_tasks_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT fk_texts_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
