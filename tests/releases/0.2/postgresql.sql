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
	(1, 1, '2027-01-01 06:32:34.510125', 'taskmend', 'needs-person', 'T-SYN6', 'T-SYN6 needs a person. 2 cited paths were deleted and its premise looks out of date.', NULL, NULL, false),
	(2, 1, '2027-01-01 06:32:34.522259', 'taskmend', 'needs-person', 'T-CSV1', 'T-CSV1 needs a person. 3 cited paths have moved.', NULL, NULL, false),
	(3, 1, '2027-01-01 06:32:34.564272', 'taskmend', 'needs-person', 'T-RND2', 'T-RND2 needs a person. One Location cell holds 2 paths.', NULL, NULL, false),
	(4, 1, '2027-01-01 06:32:34.587371', 'taskmend', 'needs-person', 'T-ASKS', 'T-ASKS needs a person. A placeholder is unfilled, a cited path never existed and the criteria are not a checklist.', NULL, NULL, false),
	(5, 1, '2027-01-01 06:32:34.599533', 'taskmend', 'needs-person', 'T-CASE', 'T-CASE needs a person. The front matter has a fault and a table cell is malformed.', NULL, NULL, false),
	(6, 1, '2027-01-01 06:32:34.623418', 'taskmend', 'needs-person', 'T-CODE', 'T-CODE needs a person. Goal has an unfilled placeholder: “<customer>”.', NULL, NULL, false),
	(7, 1, '2027-01-01 06:32:34.636831', 'taskmend', 'needs-person', 'T-CUS9', 'T-CUS9 needs a person. `src/customer.py` has never existed in this repository.', NULL, NULL, false),
	(8, 1, '2027-01-01 06:32:34.654107', 'taskmend', 'needs-person', 'T-DROP', 'T-DROP needs a person. `legacy/queue.py` was deleted on 2026-12-20.', NULL, NULL, false),
	(9, 1, '2027-01-01 06:32:34.671066', 'taskmend', 'needs-person', 'T-DUE3', 'T-DUE3 needs a person. The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists.', NULL, NULL, false),
	(10, 1, '2027-01-01 06:32:34.691892', 'taskmend', 'needs-person', 'T-FEE5', 'T-FEE5 needs a person. A placeholder is unfilled and a section is missing.', NULL, NULL, false),
	(11, 1, '2027-01-01 06:32:34.71439', 'taskmend', 'needs-person', 'T-FLAG', 'T-FLAG needs a person. There are no acceptance criteria.', NULL, NULL, false),
	(12, 1, '2027-01-01 06:32:34.730404', 'taskmend', 'needs-person', 'T-FST7', 'T-FST7 needs a person. It is flagged as needing definition, but no check finds a fault.', NULL, NULL, false),
	(13, 1, '2027-01-01 06:32:34.740803', 'taskmend', 'needs-person', 'T-GLOB', 'T-GLOB needs a person. A glob cannot take a symbol.', NULL, NULL, false),
	(14, 1, '2027-01-01 06:32:34.749689', 'taskmend', 'needs-person', 'T-KIND', 'T-KIND needs a person. `src/tax.py` is marked `new`, but it was there before the task was written.', NULL, NULL, false),
	(15, 1, '2027-01-01 06:32:34.761153', 'taskmend', 'needs-person', 'T-KNEW', 'T-KNEW needs a person. `src/discounts.py` is to be modified, but it has never existed, nor has anything like it.', NULL, NULL, false),
	(16, 1, '2027-01-01 06:32:34.774631', 'taskmend', 'needs-person', 'T-LIST', 'T-LIST needs a person. Files to touch is a list, and schema 5 needs a table.', NULL, NULL, false),
	(17, 1, '2027-01-01 06:32:34.787644', 'taskmend', 'needs-person', 'T-MANY', 'T-MANY needs a person. The Location cell has a remark after `src/tax.py`.', NULL, NULL, false),
	(18, 1, '2027-01-01 06:32:34.79663', 'taskmend', 'needs-person', 'T-MOVE', 'T-MOVE needs a person. 2 cited paths were deleted and its premise looks out of date.', NULL, NULL, false),
	(19, 1, '2027-01-01 06:32:34.806343', 'taskmend', 'needs-person', 'T-NOTE', 'T-NOTE needs a person. The Location cell has a remark after `src/tax.py`.', NULL, NULL, false),
	(20, 1, '2027-01-01 06:32:34.81366', 'taskmend', 'needs-person', 'T-QUE7', 'T-QUE7 needs a person. `legacy/queue.py` was deleted on 2026-12-20.', NULL, NULL, false),
	(21, 1, '2027-01-01 06:32:34.821082', 'taskmend', 'needs-person', 'T-STAT', 'T-STAT needs a person. `open/redy` is not a status.', NULL, NULL, false),
	(22, 1, '2027-01-01 06:32:34.832971', 'taskmend', 'needs-person', 'T-VAT4', 'T-VAT4 needs a person. 2 of the 2 acceptance criteria are not checkboxes.', NULL, NULL, false),
	(23, 1, '2027-01-01 06:32:34.841781', 'taskmend', 'needs-person', 'T-WORD', 'T-WORD needs a person. The Location cell is prose, not a path: “the rounding in `src/tax.py`”.', NULL, NULL, false),
	(24, 1, '2027-01-01 06:32:34.853972', 'taskmend', 'needs-person', 'T-ARC6', 'T-ARC6 needs a person. `depends_on` names `T-COLD-cold-storage`, and there is no such task.', NULL, NULL, false),
	(25, 1, '2027-01-01 06:32:34.859652', 'taskmend', 'needs-person', 'T-LOG5', 'T-LOG5 needs a person. The front matter is not valid YAML: found character that cannot start any token.', NULL, NULL, false),
	(26, 1, '2027-01-01 06:32:34.869993', 'taskmend', 'needs-person', 'T-SYM3', 'T-SYM3 needs a person. T-CUR1 will create `src/currency.py`, but this task does not depend on it.', NULL, NULL, false),
	(27, 1, '2027-01-01 06:32:34.879174', 'taskmend', 'needs-person', 'T-ZIP4', 'T-ZIP4 needs a person. Git ignores `dist/`, so a fresh checkout does not have it.', NULL, NULL, false),
	(28, 1, '2027-01-01 06:32:34.89445', 'taskmend', 'stuck', 'T-LGO2', 'T-LGO2 is stuck. Its work is on the target branch (commit 3b322b7229 merged it), but the task is not closed.', NULL, NULL, false),
	(29, 1, '2027-01-01 06:32:34.898768', 'taskmend', 'stuck', 'T-PULL', 'T-PULL is stuck. `task/T-PULL-work` has 1 commit of its own, pushed, and no pull request is known.', NULL, NULL, false),
	(30, 1, '2027-01-01 06:32:34.905183', 'taskmend', 'stuck', 'T-REF9', 'T-REF9 is stuck. `task/T-REF9-partial-refunds` has 1 commit of its own, not pushed, and no pull request is known.', NULL, NULL, false),
	(31, 1, '2027-01-01 06:32:34.913866', 'taskmend', 'stuck', 'T-NUM1', 'T-NUM1 is stuck. It has no commits to show, and has not moved for 5 days. No worktree of it is here.', NULL, NULL, false),
	(32, 1, '2027-01-01 06:32:34.995468', 'operator <operator@example.com>', 'approved', 'T-DUE3', '', '12b822cfb31144a0a64f', '6d819822688c1324448c036829e4f623bb090279', true),
	(33, 1, '2027-01-01 06:32:35.21496', 'operator <operator@example.com>', 'proposed', 'T-DONE', '', '5e0f5046397e515ed289', NULL, true),
	(34, 1, '2027-01-01 06:32:35.925644', 'operator <operator@example.com>', 'approved', 'T-DONE', '', '5e0f5046397e515ed289', '358a6b12281691d31be05aa0b2fb18ab09026ad7', true),
	(35, 1, '2027-01-01 06:32:36.239388', 'operator <operator@example.com>', 'proposed', 'B-SEPA', '', '56fc0eaf05352dae8327', NULL, true),
	(36, 1, '2027-01-01 06:32:37.001117', 'operator <operator@example.com>', 'approved', 'B-SEPA', '', '56fc0eaf05352dae8327', '8374890d7d3ae26a701f90e5e75164a0dc0af424', true),
	(37, 1, '2027-01-01 06:32:37.648639', 'operator <operator@example.com>', 'proposed', 'B-DV86', '', '8c58794928fa40fa9c5e', NULL, true),
	(38, 1, '2027-01-01 06:32:38.533308', 'operator <operator@example.com>', 'approved', 'B-DV86', '', '8c58794928fa40fa9c5e', '8839ff8509199c227514401b045feae3b109de03', true),
	(39, 1, '2027-01-01 06:32:39.731639', 'operator <operator@example.com>', 'approved', 'T-VAT4', '', '4204a3245038e85c5069', '7ecd0ac6d5a0495ff62e68c3308ebb050497dc46', true),
	(40, 1, '2027-01-01 06:32:41.252742', 'operator <operator@example.com>', 'approved', 'T-VAT4', '', '4c42355537053bfb65ce', 'e996cb1ba034db3a6543eab328b3faaf88c411c1', true),
	(41, 1, '2027-01-01 06:32:41.771155', 'taskmend', 'needs-person', 'T-VAT4', 'T-VAT4 needs a person. 2 of the 2 acceptance criteria are not checkboxes.', NULL, NULL, false),
	(42, 1, '2027-01-01 06:32:41.805142', 'operator <operator@example.com>', 'proposed', 'T-BACK', '', 'bc06ea162dadd1101130', NULL, true),
	(43, 1, '2027-01-01 06:32:42.366284', 'operator <operator@example.com>', 'approved', 'T-BACK', '', 'bc06ea162dadd1101130', '3bb8925b6ff2aeff9cc5bb41f2e530d2cdcb8afd', true),
	(44, 1, '2027-01-01 06:32:43.197896', 'operator <operator@example.com>', 'rejected', 'T-RND2', 'Keep the two files on one row.', '605caebfe48e9070e31d', NULL, true),
	(45, 1, '2027-01-01 06:32:43.252549', 'operator <operator@example.com>', 'snoozed', 'T-QUE7', 'Until 2999-01-01.', NULL, NULL, true),
	(46, 1, '2027-01-01 06:32:43.291568', 'operator <operator@example.com>', 'snoozed', 'T-FST7', 'Until it changes.', NULL, NULL, true),
	(47, 1, '2027-01-01 06:32:43.368296', 'operator <operator@example.com>', 'proposed', 'T-LATE', '', '0de3eadec67347332eba', NULL, true),
	(48, 1, '2027-01-01 06:32:44.547061', 'taskmend', 'needs-person', 'T-LATE', 'operator proposes: chore(tasks): set impact high for T-LATE-work', NULL, NULL, false),
	(49, 1, '2027-01-01 06:32:44.793161', 'agent <agent@example.com>', 'proposed', 'T-EDIT', 'It''s in euros.', '95080816b4e1444b5713', NULL, true),
	(50, 1, '2027-01-01 06:32:44.994796', 'agent <agent@example.com>', 'proposed', 'T-AMND', '', 'f0c57edcbbdfdce3b663', NULL, true),
	(51, 1, '2027-01-01 06:32:45.127836', 'agent <agent@example.com>', 'proposed', 'B-3OIE', '', '485391f514a8eba03e62', NULL, true),
	(52, 1, '2027-01-01 06:32:45.322093', 'agent <agent@example.com>', 'proposed', 'B-CRED', '', 'dacdb3d89eb4b13ffdee', NULL, true),
	(53, 1, '2027-01-01 06:32:45.524486', 'agent <agent@example.com>', 'proposed', 'B-DARK', '', '066d67ec35bf6dbdcec3', NULL, true),
	(54, 1, '2027-01-01 06:32:45.98074', 'taskmend', 'needs-person', 'T-EDIT', 'agent proposes: chore(tasks): edit T-EDIT-work', NULL, NULL, false),
	(55, 1, '2027-01-01 06:32:45.985124', 'taskmend', 'needs-person', 'T-AMND', 'agent proposes: chore(tasks): set impact high, complexity medium, tags for T-AMND-work', NULL, NULL, false),
	(56, 1, '2027-01-01 06:32:45.999388', 'taskmend', 'needs-person', 'B-3OIE', 'agent proposes: docs(backlog): capture accept-cheques', NULL, NULL, false),
	(57, 1, '2027-01-01 06:32:46.008044', 'taskmend', 'needs-person', 'B-CRED', 'agent proposes: docs(planning): promote backlog/B-CRED-export-refunds to task/T-CSV1-export-credit-notes', NULL, NULL, false),
	(58, 1, '2027-01-01 06:32:46.018501', 'taskmend', 'needs-person', 'B-DARK', 'agent proposes: docs(planning): promote backlog/B-DARK-portal-dark-mode to task/T-CIGY-add-a-dark-mode', NULL, NULL, false),
	(60, 1, '2027-01-01 06:32:46.243555', 'agent <agent@example.com>', 'proposed', 'T-REM4', '', 'e105d3a9e6d8f5269a29', NULL, true),
	(63, 1, '2027-01-01 06:32:46.9651', 'agent <agent@example.com>', 'proposed', 'T-LGO2', '', '683aafaa6323f7d51970', NULL, true),
	(65, 1, '2027-01-01 06:32:47.369783', 'taskmend', 'needs-person', 'T-REM3', 'agent proposes: chore(tasks): record a verified check for T-REM3-payment-reminders', NULL, NULL, false),
	(66, 1, '2027-01-01 06:32:47.376968', 'taskmend', 'needs-person', 'T-REM4', 'agent proposes: docs(backlog): capture the-test-mail-server-took-a-minute-to-start-on-each-run', NULL, NULL, false),
	(67, 1, '2027-01-01 06:32:47.391494', 'taskmend', 'needs-person', 'T-REF9', 'agent proposes: Push task/T-REF9-partial-refunds to origin', NULL, NULL, false),
	(68, 1, '2027-01-01 06:32:47.432019', 'taskmend', 'needs-person', 'T-PULL', 'agent proposes: Open a pull request for task/T-PULL-work', NULL, NULL, false),
	(69, 1, '2027-01-01 06:32:47.451671', 'taskmend', 'needs-person', 'T-LGO2', 'agent proposes: chore(tasks): close T-LGO2-logo-on-the-pdf as done', NULL, NULL, false),
	(70, 1, '2027-01-01 06:32:47.472709', 'taskmend', 'needs-person', 'T-NUM1', 'agent proposes: chore(tasks): return T-NUM1-gapless-numbers to ready', NULL, NULL, false),
	(59, 1, '2027-01-01 06:32:46.03203', 'agent <agent@example.com>', 'proposed', 'T-REM3', '', 'e1d751aa6268df630d4f', NULL, true),
	(71, 1, '2027-01-01 06:32:47.579167', 'agent <agent@example.com>', 'proposed', 'T-REM3', '', '9bc406354bf2d60b7e23', NULL, true),
	(72, 1, '2027-01-01 06:32:47.828553', 'agent <agent@example.com>', 'reported', 'T-REM3', 'A run on T-REM3 ended as `success`.', NULL, NULL, false),
	(61, 1, '2027-01-01 06:32:46.538282', 'agent <agent@example.com>', 'proposed', 'T-REF9', '', '115b2fcc3a7ce7265267', NULL, true),
	(62, 1, '2027-01-01 06:32:46.732588', 'agent <agent@example.com>', 'proposed', 'T-PULL', '', '64e6b0730ea951152031', NULL, true),
	(64, 1, '2027-01-01 06:32:47.275626', 'agent <agent@example.com>', 'proposed', 'T-NUM1', '', '4cac8839f3d04fc5bfe3', NULL, true),
	(73, 1, '2027-01-01 06:32:48.161619', 'agent <agent@example.com>', 'reported', 'T-NUM1', 'A run on T-NUM1 ended as `invalid`. Missing grant: permission to use `Skill` was denied, so check `allowed-tools` in the skill that dispatched this run.', NULL, NULL, false),
	(74, 2, '2027-01-01 06:33:18.568514', 'taskmend', 'needs-person', 'T-RND2', 'T-RND2 needs a person. One Location cell holds 2 paths.', NULL, NULL, false),
	(75, 2, '2027-01-01 06:33:18.574749', 'taskmend', 'needs-person', 'T-DUE3', 'T-DUE3 needs a person. The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists.', NULL, NULL, false);
INSERT INTO public.alembic_version VALUES
	('0010');
INSERT INTO public.alerts VALUES
	(1, 'needs-person', 'T-SYN6', 1),
	(1, 'needs-person', 'T-CSV1', 2),
	(1, 'needs-person', 'T-RND2', 3),
	(1, 'needs-person', 'T-ASKS', 4),
	(1, 'needs-person', 'T-CASE', 5),
	(1, 'needs-person', 'T-CODE', 6),
	(1, 'needs-person', 'T-CUS9', 7),
	(1, 'needs-person', 'T-DROP', 8),
	(1, 'needs-person', 'T-FEE5', 10),
	(1, 'needs-person', 'T-FLAG', 11),
	(1, 'needs-person', 'T-GLOB', 13),
	(1, 'needs-person', 'T-KIND', 14),
	(1, 'needs-person', 'T-KNEW', 15),
	(1, 'needs-person', 'T-LIST', 16),
	(1, 'needs-person', 'T-MANY', 17),
	(1, 'needs-person', 'T-MOVE', 18),
	(1, 'needs-person', 'T-NOTE', 19),
	(1, 'needs-person', 'T-STAT', 21),
	(1, 'needs-person', 'T-WORD', 23),
	(1, 'needs-person', 'T-ARC6', 24),
	(1, 'needs-person', 'T-LOG5', 25),
	(1, 'needs-person', 'T-SYM3', 26),
	(1, 'needs-person', 'T-ZIP4', 27),
	(1, 'stuck', 'T-LGO2', 28),
	(1, 'stuck', 'T-PULL', 29),
	(1, 'stuck', 'T-REF9', 30),
	(1, 'stuck', 'T-NUM1', 31),
	(1, 'needs-person', 'T-VAT4', 41),
	(1, 'needs-person', 'T-LATE', 48),
	(1, 'needs-person', 'T-EDIT', 54),
	(1, 'needs-person', 'T-AMND', 55),
	(1, 'needs-person', 'B-3OIE', 56),
	(1, 'needs-person', 'B-CRED', 57),
	(1, 'needs-person', 'B-DARK', 58),
	(1, 'needs-person', 'T-REM3', 65),
	(1, 'needs-person', 'T-REM4', 66),
	(1, 'needs-person', 'T-REF9', 67),
	(1, 'needs-person', 'T-PULL', 68),
	(1, 'needs-person', 'T-LGO2', 69),
	(1, 'needs-person', 'T-NUM1', 70),
	(2, 'needs-person', 'T-RND2', 74),
	(2, 'needs-person', 'T-DUE3', 75);
INSERT INTO public.attempts VALUES
	(1, 1, 'T-REM3', NULL, '2027-01-01 06:32:47.842414', 'success', 'Its work is in pull request #38.', false),
	(2, 1, 'T-NUM1', NULL, '2027-01-01 06:32:48.172982', 'invalid', 'Missing grant: permission to use `Skill` was denied, so check `allowed-tools` in the skill that dispatched this run.', true);
INSERT INTO public.backlog_items VALUES
	(1, 1, 'docs/planning/backlog/B-CRED-export-refunds.md', 'a5886829a04292131b6a683f780d637fef1e5ea3', 'B-CRED', 'B-CRED-export-refunds', 'Refunds are missing from the CSV export', 'untriaged', '', '2026-12-13', '', 1, '[]', false, NULL, NULL),
	(2, 1, 'docs/planning/backlog/B-DARK-portal-dark-mode.md', 'cf7b8d116345742b888341c840ce301f5ba622bf', 'B-DARK', 'B-DARK-portal-dark-mode', 'A dark mode for the customer portal', 'untriaged', '', '2026-12-13', '', 1, '[]', false, NULL, NULL),
	(4, 1, 'docs/planning/backlog/B-SEPA-direct-debit.md', 'cb705e2caf6c087cff8859b938445ddaeb2f7cbc', 'B-SEPA', 'B-SEPA-direct-debit', 'Collect by direct debit', 'promoted/task', '[[T-RVGX-collect-by-direct-debit]]', '2026-12-12', '2027-01-01', 1, '[]', false, NULL, NULL),
	(5, 1, 'docs/planning/backlog/B-DV86-send-invoices-by-post.md', '996aa2a7ab7a953606112580fb386367e5c57033', 'B-DV86', 'B-DV86-send-invoices-by-post', 'Send invoices by post', 'untriaged', '', '2027-01-01', '', 1, '[]', false, NULL, NULL);


INSERT INTO public.commits VALUES
	(1, '1d414f8a40aa2397db4c0890a06e07f02b3ece04', '{"parents": [], "timestamp": 1796283714, "author": "taskmend demo", "message": "Start the invoicing service\n", "changes": [{"old": null, "new": ".gitignore", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6691da6e201923b5502428e5bc05c8e7da139691", "likeness": 0}, {"old": null, "new": "README.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "672ad888662a8878d36e9204dcdb4af6bb105a42", "likeness": 0}, {"old": null, "new": "legacy/queue.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "b8aa97cb1f6cbca20eb3922ca15015981f12f0d5", "likeness": 0}, {"old": null, "new": "legacy/sync.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c8c11844775e5393aa356ddabb269bc0f0cb8d98", "likeness": 0}, {"old": null, "new": "lib/export.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", "likeness": 0}, {"old": null, "new": "lib/formats/ledger.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6206a6897accd728830ae765995c997c393481f6", "likeness": 0}, {"old": null, "new": "lib/formats/summary.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "5649a606e849de335579e34049a5764350c77d1d", "likeness": 0}, {"old": null, "new": "plugin/skills/orchestrate/SKILL.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c39ca0f76e5096884cea67a4b412def2b6e81f61", "likeness": 0}, {"old": null, "new": "plugin/skills/spawn-task-pr/SKILL.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "36aba6e5a4678a85634ae12dd005d7c50c01f28f", "likeness": 0}, {"old": null, "new": "plugin/skills/task-work/SKILL.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "23b53d109205626baedce689c7babc477098a4da", "likeness": 0}, {"old": null, "new": "portal/build.js", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "915106dd0db7844488ba0d4fd8b95ceaf6270b92", "likeness": 0}, {"old": null, "new": "sdlc.yaml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e146f1b706e7844651e6a8efff8b45929526c5a0", "likeness": 0}, {"old": null, "new": "settings.toml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "265c21997a41ae366e8b5f9615c25071f1806198", "likeness": 0}, {"old": null, "new": "src/customers.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1ce897522e0c606e4991af158cfd1bb7f7ff8aab", "likeness": 0}, {"old": null, "new": "src/invoice.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "2aa4992fd3ed0bad7723c56cc39340b9f71d82e3", "likeness": 0}, {"old": null, "new": "src/mail.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "d3ff91c7806223bc2a738799e68049b688020786", "likeness": 0}, {"old": null, "new": "src/payments.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "54a06ae784dec0a129bb2e3ce41e5721c30dc49c", "likeness": 0}, {"old": null, "new": "src/pdf.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "f62af4123ca9d6a8c7aa2318a8f3c83d80bd63cf", "likeness": 0}, {"old": null, "new": "src/tax.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "47ee91ce4f86bb9c1511a092a2c668625420ac97", "likeness": 0}]}'),
	(1, '1ac009bd29a65148df9d3db76414098c4338edb2', '{"parents": ["1d414f8a40aa2397db4c0890a06e07f02b3ece04"], "timestamp": 1796629314, "author": "taskmend demo", "message": "docs(tasks): add T-CSV1-export-credit-notes\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-CSV1-export-credit-notes.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6290de94eb955cfbe75845f4bc813085be8dbcc9", "likeness": 0}]}'),
	(1, 'cac5ddb2c10fed52090a1ece73392240f4f68261', '{"parents": ["1ac009bd29a65148df9d3db76414098c4338edb2"], "timestamp": 1796650914, "author": "taskmend demo", "message": "docs(tasks): add T-RND2-round-tax-once\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-RND2-round-tax-once.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2", "likeness": 0}]}'),
	(1, 'cff015a23083cf04c989bc057dc41f96b961ad83', '{"parents": ["cac5ddb2c10fed52090a1ece73392240f4f68261"], "timestamp": 1796672514, "author": "taskmend demo", "message": "docs(tasks): add T-DUE3-show-due-date\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-DUE3-show-due-date.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c20179a03240a81071d6d7c126522530770add06", "likeness": 0}]}'),
	(1, '7a098eb53c31b35dcf2b9889e13b3e16391dd02b', '{"parents": ["cff015a23083cf04c989bc057dc41f96b961ad83"], "timestamp": 1796694114, "author": "taskmend demo", "message": "docs(tasks): add T-VAT4-validate-vat-numbers\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6cd6c3ac0b363cc033dbd581164489775d39e299", "likeness": 0}]}'),
	(1, '6950ac4f2db73981721d473c177946229ff35397', '{"parents": ["7a098eb53c31b35dcf2b9889e13b3e16391dd02b"], "timestamp": 1796715714, "author": "taskmend demo", "message": "docs(tasks): add T-LOG5-log-failed-payments\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-LOG5-log-failed-payments.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c74791140c85c27025731a0e2764187af864979f", "likeness": 0}]}'),
	(1, 'ee816020e26be77d0c13fffc7437fca0cd57a191', '{"parents": ["6950ac4f2db73981721d473c177946229ff35397"], "timestamp": 1796737314, "author": "taskmend demo", "message": "docs(tasks): add T-SYN6-retry-bank-sync\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-SYN6-retry-bank-sync.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6f8fb7757bbb5f18e41702df4d144904725683ad", "likeness": 0}]}'),
	(1, '4764c21e3fbf104a5784bcef7cc91b44c954137d', '{"parents": ["ee816020e26be77d0c13fffc7437fca0cd57a191"], "timestamp": 1796758914, "author": "taskmend demo", "message": "docs(tasks): add T-QUE7-bound-the-sync-queue\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "704d41e99ea60090cb320d443bdc4c132d03b3d5", "likeness": 0}]}'),
	(1, 'b8d8027500b075c46474d2e24371fc27507d02ec', '{"parents": ["4764c21e3fbf104a5784bcef7cc91b44c954137d"], "timestamp": 1796780514, "author": "taskmend demo", "message": "docs(tasks): add T-ALR8-alert-on-failed-sync\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "bf103d2a21ae1d47c0d4451d4addd0314ee63dd7", "likeness": 0}]}'),
	(1, '5f82fcd2b6b285e85bf3e5efc1e6bf208f9a2657', '{"parents": ["b8d8027500b075c46474d2e24371fc27507d02ec"], "timestamp": 1796802114, "author": "taskmend demo", "message": "docs(tasks): add T-CUS9-merge-duplicate-customers\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "205de547b03f01a84a24f192fdbcdde1e80374dc", "likeness": 0}]}'),
	(1, 'bb6174b1cc89b4a683c2a2c258bf0ca5f948e8a9', '{"parents": ["5f82fcd2b6b285e85bf3e5efc1e6bf208f9a2657"], "timestamp": 1796823714, "author": "taskmend demo", "message": "docs(tasks): add T-CUR1-add-currencies\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-CUR1-add-currencies.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "64ff90fbc82f94a9b384841c510a0b4962146af9", "likeness": 0}]}'),
	(1, '41e5994a9f18fb1c7ab92935d44f7468bd60733a', '{"parents": ["bb6174b1cc89b4a683c2a2c258bf0ca5f948e8a9"], "timestamp": 1796845314, "author": "taskmend demo", "message": "docs(tasks): add T-RAT2-daily-exchange-rates\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1a080306c9d42d28b2864713f5cce78de1f5503f", "likeness": 0}]}'),
	(1, '291eb07283919848ef0e5ca40d9b47bf4bafa72a', '{"parents": ["41e5994a9f18fb1c7ab92935d44f7468bd60733a"], "timestamp": 1796866914, "author": "taskmend demo", "message": "docs(tasks): add T-SYM3-currency-symbols\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-SYM3-currency-symbols.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "3214823488fe474ac48191435d7fce207acbfb68", "likeness": 0}]}'),
	(1, 'b960d99dfdd5bb59f6e83183ab16b853ad7079fa', '{"parents": ["291eb07283919848ef0e5ca40d9b47bf4bafa72a"], "timestamp": 1796888514, "author": "taskmend demo", "message": "docs(tasks): add T-ZIP4-ship-a-smaller-bundle\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "2aa57a1ff95543223ce0dd4344863c00f5623ed9", "likeness": 0}]}'),
	(1, 'e2b5f99235159e12d23b52d017a3bb950ce7f5a4', '{"parents": ["b960d99dfdd5bb59f6e83183ab16b853ad7079fa"], "timestamp": 1796910114, "author": "taskmend demo", "message": "docs(tasks): add T-FEE5-late-fees\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-FEE5-late-fees.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "432ba272f1dfbeaac3a9fbd81001ad37fb6523f1", "likeness": 0}]}'),
	(1, 'd1c9b4f3b82296054c7d274fdafe3653bb15a9ac', '{"parents": ["e2b5f99235159e12d23b52d017a3bb950ce7f5a4"], "timestamp": 1796931714, "author": "taskmend demo", "message": "docs(tasks): add T-ARC6-archive-old-invoices\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-ARC6-archive-old-invoices.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "a5575d059f0a9b8e49c079baa81670752f23bd32", "likeness": 0}]}'),
	(1, '7ab25e20ddf0d8a60e864a9164b785faa68b1169', '{"parents": ["d1c9b4f3b82296054c7d274fdafe3653bb15a9ac"], "timestamp": 1796953314, "author": "taskmend demo", "message": "docs(tasks): add T-FST7-faster-statements\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-FST7-faster-statements.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "7f9fff7368a3efff15bc9f2b3f1d5af3a6b2a8d4", "likeness": 0}]}'),
	(1, 'afeb779f780fc5585abe0ba0e72feebe1bc89591', '{"parents": ["7ab25e20ddf0d8a60e864a9164b785faa68b1169"], "timestamp": 1796974914, "author": "taskmend demo", "message": "docs(tasks): add T-CFG8-configurable-terms\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-CFG8-configurable-terms.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "5f3d7ebbf8832ca8496eecba3ee123960d6548e7", "likeness": 0}]}'),
	(1, 'edb0c358624d3af71075b5e3d68c51fa50152d17', '{"parents": ["afeb779f780fc5585abe0ba0e72feebe1bc89591"], "timestamp": 1796996514, "author": "taskmend demo", "message": "docs(tasks): add T-REF9-partial-refunds\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-REF9-partial-refunds.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "af5f76d61db72e7013f4b38e6a119ecdcd39098d", "likeness": 0}]}'),
	(1, '1ac9a03671ce14bc8a53f4dc9586aa59a3413c56', '{"parents": ["edb0c358624d3af71075b5e3d68c51fa50152d17"], "timestamp": 1797018114, "author": "taskmend demo", "message": "docs(tasks): add T-NUM1-gapless-numbers\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-NUM1-gapless-numbers.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "691fb648b1bb6dc21624b157e973ded82b5015d6", "likeness": 0}]}'),
	(1, '716996b96087c13870777581ca3d6f119043c2ea', '{"parents": ["1ac9a03671ce14bc8a53f4dc9586aa59a3413c56"], "timestamp": 1797039714, "author": "taskmend demo", "message": "docs(tasks): add T-LGO2-logo-on-the-pdf\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "8cbb11676a7810e79c90b45d191b9f22fcddc0b9", "likeness": 0}]}'),
	(1, '4ff49d8fa449163073913e6ec5e4b39ac3c759b6', '{"parents": ["716996b96087c13870777581ca3d6f119043c2ea"], "timestamp": 1797061314, "author": "taskmend demo", "message": "docs(tasks): add T-REM3-payment-reminders\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-REM3-payment-reminders.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "85f60ee7dc4a9386ebab8b760d90d0bc491118bc", "likeness": 0}]}'),
	(1, '29c3988dc4debdeef25804e7c434c80fd509c46f', '{"parents": ["4ff49d8fa449163073913e6ec5e4b39ac3c759b6"], "timestamp": 1797104514, "author": "taskmend demo", "message": "docs(backlog): capture direct-debit\n", "changes": [{"old": null, "new": "docs/planning/backlog/B-SEPA-direct-debit.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e189eb0058d49cf7db2b1c1798eee5a6c94932cb", "likeness": 0}]}'),
	(1, '003ea3061c6a3d6f70702ef54d8f398ec0023045', '{"parents": ["29c3988dc4debdeef25804e7c434c80fd509c46f"], "timestamp": 1797126114, "author": "taskmend demo", "message": "docs(backlog): capture export-refunds\n", "changes": [{"old": null, "new": "docs/planning/backlog/B-CRED-export-refunds.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "a5886829a04292131b6a683f780d637fef1e5ea3", "likeness": 0}]}'),
	(1, '54a453b01995c664da2623f4b8f48ae633e7a605', '{"parents": ["003ea3061c6a3d6f70702ef54d8f398ec0023045"], "timestamp": 1797147714, "author": "taskmend demo", "message": "docs(backlog): capture portal-dark-mode\n", "changes": [{"old": null, "new": "docs/planning/backlog/B-DARK-portal-dark-mode.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "cf7b8d116345742b888341c840ce301f5ba622bf", "likeness": 0}]}'),
	(1, 'c2dda48836ae93f1de869b3e545f890e48adc0ee', '{"parents": ["54a453b01995c664da2623f4b8f48ae633e7a605"], "timestamp": 1797234114, "author": "taskmend demo", "message": "chore(tasks): start T-REM3-payment-reminders\n", "changes": [{"old": "docs/planning/tasks/T-REM3-payment-reminders.md", "new": "docs/planning/tasks/T-REM3-payment-reminders.md", "old_blob": "85f60ee7dc4a9386ebab8b760d90d0bc491118bc", "new_blob": "3f865ba0f01bd0c45067bc714f1e36fe13867dab", "likeness": 0}]}'),
	(1, 'bde76fda89cd6ed3c40b985ff2ee09bc02ffc1d6', '{"parents": ["c2dda48836ae93f1de869b3e545f890e48adc0ee"], "timestamp": 1797251394, "author": "taskmend demo", "message": "Send a reminder a week after the due date\n", "changes": [{"old": "src/mail.py", "new": "src/mail.py", "old_blob": "d3ff91c7806223bc2a738799e68049b688020786", "new_blob": "c5108ec13a5f8b53f4f65f8494f73db18a0510b5", "likeness": 0}]}'),
	(1, 'bea255eb6d833c79bc291cf0fe07270b3d5abead', '{"parents": ["bde76fda89cd6ed3c40b985ff2ee09bc02ffc1d6"], "timestamp": 1797277314, "author": "taskmend demo", "message": "docs(tasks): mark T-REM3-payment-reminders closed/done\n", "changes": [{"old": "docs/planning/tasks/T-REM3-payment-reminders.md", "new": "docs/planning/tasks/T-REM3-payment-reminders.md", "old_blob": "3f865ba0f01bd0c45067bc714f1e36fe13867dab", "new_blob": "ed8a25b559e6bac04f49dc7600caf0da0cf71bea", "likeness": 0}]}'),
	(1, '1ca902443af55d192dcc147a6cf21e2197ff9f34', '{"parents": ["bea255eb6d833c79bc291cf0fe07270b3d5abead"], "timestamp": 1797493314, "author": "taskmend demo", "message": "Move the exports under src/reports\n", "changes": [{"old": "lib/export.py", "new": "src/reports/export.py", "old_blob": "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", "new_blob": "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", "likeness": 100}, {"old": "lib/formats/ledger.py", "new": "src/reports/formats/ledger.py", "old_blob": "6206a6897accd728830ae765995c997c393481f6", "new_blob": "6206a6897accd728830ae765995c997c393481f6", "likeness": 100}, {"old": "lib/formats/summary.py", "new": "src/reports/formats/summary.py", "old_blob": "5649a606e849de335579e34049a5764350c77d1d", "new_blob": "5649a606e849de335579e34049a5764350c77d1d", "likeness": 100}]}'),
	(1, '286fa332be59739d22f6e92b6b3f66db262db3fe', '{"parents": ["1ca902443af55d192dcc147a6cf21e2197ff9f34"], "timestamp": 1797579714, "author": "taskmend demo", "message": "Keep the company''s details with the code\n", "changes": [{"old": "settings.toml", "new": "src/settings.toml", "old_blob": "265c21997a41ae366e8b5f9615c25071f1806198", "new_blob": "265c21997a41ae366e8b5f9615c25071f1806198", "likeness": 100}]}'),
	(1, 'cd15e3acf998c486d74b2f37a22e05d91343dab9', '{"parents": ["286fa332be59739d22f6e92b6b3f66db262db3fe"], "timestamp": 1797588354, "author": "taskmend demo", "message": "Add settings for the linter\n", "changes": [{"old": null, "new": "settings.toml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "f75af69da56e6959fada22f5e7ebb06a6d5d8c6f", "likeness": 0}]}'),
	(1, '0d16f757cbe0066c3d5121de0728ef24384e9fe5', '{"parents": ["cd15e3acf998c486d74b2f37a22e05d91343dab9"], "timestamp": 1797752514, "author": "taskmend demo", "message": "Replace the nightly sync with the bank''s feed\n", "changes": [{"old": "legacy/queue.py", "new": null, "old_blob": "b8aa97cb1f6cbca20eb3922ca15015981f12f0d5", "new_blob": "0000000000000000000000000000000000000000", "likeness": 0}, {"old": "legacy/sync.py", "new": null, "old_blob": "c8c11844775e5393aa356ddabb269bc0f0cb8d98", "new_blob": "0000000000000000000000000000000000000000", "likeness": 0}, {"old": null, "new": "src/jobs/queue.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "21d3d9b8da1b4a06544142971eb30cbfffb5c0a2", "likeness": 0}, {"old": null, "new": "src/jobs/sync.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "69455b0382bdc7d5b6da11bb1254eeccecca636b", "likeness": 0}]}'),
	(1, '98dac0c039a37d6f726b8bef3f6b07b77fc1c09e', '{"parents": ["0d16f757cbe0066c3d5121de0728ef24384e9fe5"], "timestamp": 1797838914, "author": "taskmend demo", "message": "docs(tasks): flag T-DUE3-show-due-date as needs-definition\n", "changes": [{"old": "docs/planning/tasks/T-DUE3-show-due-date.md", "new": "docs/planning/tasks/T-DUE3-show-due-date.md", "old_blob": "c20179a03240a81071d6d7c126522530770add06", "new_blob": "cf72fd32ee6edbe653be552b86ae3d21e9157de4", "likeness": 0}]}'),
	(1, '50b120fa6752deec20a52a6c3a347c6a68af191b', '{"parents": ["98dac0c039a37d6f726b8bef3f6b07b77fc1c09e"], "timestamp": 1797925314, "author": "taskmend demo", "message": "docs(tasks): flag T-FST7-faster-statements as needs-definition\n", "changes": [{"old": "docs/planning/tasks/T-FST7-faster-statements.md", "new": "docs/planning/tasks/T-FST7-faster-statements.md", "old_blob": "7f9fff7368a3efff15bc9f2b3f1d5af3a6b2a8d4", "new_blob": "58c2026703a2e0f3886f25a4a922d06c88b2e22a", "likeness": 0}]}'),
	(1, '1e46923d3d47e835c613dc4d59776fa1ca528356', '{"parents": ["50b120fa6752deec20a52a6c3a347c6a68af191b"], "timestamp": 1798011714, "author": "taskmend demo", "message": "chore(tasks): start T-LGO2-logo-on-the-pdf\n", "changes": [{"old": "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "new": "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "old_blob": "8cbb11676a7810e79c90b45d191b9f22fcddc0b9", "new_blob": "641d8ce3a38ad4de2814686ea75df8976228ca31", "likeness": 0}]}'),
	(1, '578d7c42b9cf7b2b1a3829399a24e17be6b1e1f6', '{"parents": ["1e46923d3d47e835c613dc4d59776fa1ca528356"], "timestamp": 1798020354, "author": "taskmend demo", "message": "Draw the logo in the header\n", "changes": [{"old": "src/pdf.py", "new": "src/pdf.py", "old_blob": "f62af4123ca9d6a8c7aa2318a8f3c83d80bd63cf", "new_blob": "380110b4038772586654855957f8ed54ad1a5b72", "likeness": 0}]}'),
	(1, '3b322b72298e15609ea4f6b455b7734ef4b1794a', '{"parents": ["1e46923d3d47e835c613dc4d59776fa1ca528356", "578d7c42b9cf7b2b1a3829399a24e17be6b1e1f6"], "timestamp": 1798098114, "author": "taskmend demo", "message": "Merge pull request #40 from example/task/T-LGO2-logo-on-the-pdf\n", "changes": []}'),
	(1, '2b94c6bbd6a4a339d71350ee61af1c1fa362ef24', '{"parents": ["3b322b72298e15609ea4f6b455b7734ef4b1794a"], "timestamp": 1798184514, "author": "taskmend demo", "message": "chore(tasks): start T-REF9-partial-refunds\n", "changes": [{"old": "docs/planning/tasks/T-REF9-partial-refunds.md", "new": "docs/planning/tasks/T-REF9-partial-refunds.md", "old_blob": "af5f76d61db72e7013f4b38e6a119ecdcd39098d", "new_blob": "454866ccbc24a61b888715b3d70d79b7fc0ba2fa", "likeness": 0}]}'),
	(1, '0dab843100cd777fbcbae3ebe5bbc71d88f7eff5', '{"parents": ["2b94c6bbd6a4a339d71350ee61af1c1fa362ef24"], "timestamp": 1798270914, "author": "taskmend demo", "message": "chore(tasks): start T-NUM1-gapless-numbers\n", "changes": [{"old": "docs/planning/tasks/T-NUM1-gapless-numbers.md", "new": "docs/planning/tasks/T-NUM1-gapless-numbers.md", "old_blob": "691fb648b1bb6dc21624b157e973ded82b5015d6", "new_blob": "6cf942289d1adc4a3b0595522e5ee5406063521b", "likeness": 0}]}'),
	(1, 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', '{"parents": ["0dab843100cd777fbcbae3ebe5bbc71d88f7eff5"], "timestamp": 1798270914, "author": "Operator", "message": "Add tasks\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-AMND-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-ASKS-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "4daae7373a70c93fec8f511fe211fe0e4697ab5c", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-BACK-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "07156dff8ef024aef3535e53c967c469b0684a96", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-CASE-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-CODE-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "b862c988652b324b37689e872b7391343aa236ff", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-DONE-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "da4c0643d306624aac0cf92f2d73feab3665b658", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-DROP-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e0640bc1d795b2a79eb5d5423999fa6df5568d73", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-EDIT-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "13702a5ac5313a3777ab5316d45cc004a422a83b", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-FLAG-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "bf9f262952a4c3cf780dc769f31e8a6fd90402bb", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-GLOB-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "719c8f0de4812fab5e4747f436458701453278f1", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-KIND-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "68cec804cd6374c3b2973477d5923371f028126f", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-KNEW-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-LATE-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "2ad797219c69a951cbecce966405637b90cb2bda", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-LIST-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "d9cfa5e86d19183a6618e0794a6d8708050b441f", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-MANY-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "f3a4d764ae5ffeede9211ca2774d976e97e49b37", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-MOVE-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6ae257e4fba7c0aa40ac73749af44b8ca98accd4", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-NOTE-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "052708080807e43c7f4ab24dd4d50ecbe090499a", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-PULL-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "0aac01695e52b92acd297321aee30c94a026c1e1", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-SEEN-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "8c2f9c900a60c8b68d6dde8d99a74eecc00ab274", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-SHUT-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-STAT-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c287182f4328f07ac2b744121c8d7837d42cf4ba", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-TEXT-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "68301ab8d59876173c7d2d54b28f10c0414fcdd8", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-USED-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "2d196dbfbd6a67eeb8865b9f45267265b034af83", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-WORD-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "bc705ab5ac24b0fc89494f0a7c45695ab171541f", "likeness": 0}]}'),
	(1, 'c43f4f94f34a5fcd3957fda432985ed7c69ef58a', '{"parents": ["ed977a69a2cc085b0a8cb069d16c026d8f0a14a3"], "timestamp": 1798270914, "author": "Operator", "message": "Use GitHub\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-REM4-work.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "7538735daed590e2478469733c3cc286567725f1", "likeness": 0}, {"old": null, "new": "taskmend.toml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "b63fb7cb7d6075747a1e307ba4cf8bb3752e185d", "likeness": 0}]}'),
	(1, '6d819822688c1324448c036829e4f623bb090279', '{"parents": ["c43f4f94f34a5fcd3957fda432985ed7c69ef58a"], "timestamp": 1798270914, "author": "operator", "message": "chore(tasks): auto-fix kind-mismatch for T-DUE3-show-due-date\n\n- The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py`\n  exists. Change the Kind to `modify`.\n\nTaskmend-Proposal: 12b822cfb31144a0a64f\nTaskmend-Kind: fix\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": "docs/planning/tasks/T-DUE3-show-due-date.md", "new": "docs/planning/tasks/T-DUE3-show-due-date.md", "old_blob": "cf72fd32ee6edbe653be552b86ae3d21e9157de4", "new_blob": "3bc5d658c23adcab03f689f1261361b9ab499421", "likeness": 0}]}'),
	(1, '358a6b12281691d31be05aa0b2fb18ab09026ad7', '{"parents": ["6d819822688c1324448c036829e4f623bb090279"], "timestamp": 1798270914, "author": "operator", "message": "chore(tasks): close T-DONE-work as wontdo\n\n- Nobody asked for it.\n\nTaskmend-Proposal: 5e0f5046397e515ed289\nTaskmend-Kind: close\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": "docs/planning/tasks/T-DONE-work.md", "new": "docs/planning/tasks/T-DONE-work.md", "old_blob": "da4c0643d306624aac0cf92f2d73feab3665b658", "new_blob": "2460347a2f0bf658c5e691f3b772fab73f7cb41d", "likeness": 0}]}'),
	(1, '8374890d7d3ae26a701f90e5e75164a0dc0af424', '{"parents": ["358a6b12281691d31be05aa0b2fb18ab09026ad7"], "timestamp": 1798270914, "author": "operator", "message": "docs(planning): promote backlog/B-SEPA-direct-debit to task/T-RVGX-collect-by-direct-debit\n\nTaskmend-Proposal: 56fc0eaf05352dae8327\nTaskmend-Kind: backlog\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": "docs/planning/backlog/B-SEPA-direct-debit.md", "new": "docs/planning/backlog/B-SEPA-direct-debit.md", "old_blob": "e189eb0058d49cf7db2b1c1798eee5a6c94932cb", "new_blob": "cb705e2caf6c087cff8859b938445ddaeb2f7cbc", "likeness": 0}, {"old": null, "new": "docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "30b4b17a1aa642439e796d9452e5cd86b4f5e1e4", "likeness": 0}]}'),
	(1, '8839ff8509199c227514401b045feae3b109de03', '{"parents": ["8374890d7d3ae26a701f90e5e75164a0dc0af424"], "timestamp": 1798270914, "author": "operator", "message": "docs(backlog): capture send-invoices-by-post\n\nTaskmend-Proposal: 8c58794928fa40fa9c5e\nTaskmend-Kind: capture\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": null, "new": "docs/planning/backlog/B-DV86-send-invoices-by-post.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "996aa2a7ab7a953606112580fb386367e5c57033", "likeness": 0}]}'),
	(1, 'e996cb1ba034db3a6543eab328b3faaf88c411c1', '{"parents": ["7ecd0ac6d5a0495ff62e68c3308ebb050497dc46"], "timestamp": 1798270914, "author": "operator", "message": "chore(tasks): undo auto-fix acceptance-format for T-VAT4-validate-vat-numbers\n\n- This reverts commit 7ecd0ac6d5a0495ff62e68c3308ebb050497dc46.\n\nTaskmend-Proposal: 4c42355537053bfb65ce\nTaskmend-Kind: undo\nTaskmend-Undoes: 4204a3245038e85c5069\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "new": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "old_blob": "bd553ea97f5e68cf09d57a3ec92b2d3fa497147b", "new_blob": "6cd6c3ac0b363cc033dbd581164489775d39e299", "likeness": 0}]}'),
	(1, 'a99a7dce3591e6f14afa7cb5c463a48ae3d07aff', '{"parents": ["3bb8925b6ff2aeff9cc5bb41f2e530d2cdcb8afd"], "timestamp": 1798270914, "author": "Operator", "message": "Reword a task\n", "changes": [{"old": "docs/planning/tasks/T-LATE-work.md", "new": "docs/planning/tasks/T-LATE-work.md", "old_blob": "2ad797219c69a951cbecce966405637b90cb2bda", "new_blob": "34959105be4f4bb84810c423fc5a412cda419cbc", "likeness": 0}]}'),
	(1, '7ecd0ac6d5a0495ff62e68c3308ebb050497dc46', '{"parents": ["8839ff8509199c227514401b045feae3b109de03"], "timestamp": 1798270914, "author": "operator", "message": "chore(tasks): auto-fix acceptance-format for T-VAT4-validate-vat-numbers\n\n- 2 of the 2 acceptance criteria are not checkboxes. Make them `- [ ]\n  AC-n:` items.\n\nTaskmend-Proposal: 4204a3245038e85c5069\nTaskmend-Kind: fix\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "new": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "old_blob": "6cd6c3ac0b363cc033dbd581164489775d39e299", "new_blob": "bd553ea97f5e68cf09d57a3ec92b2d3fa497147b", "likeness": 0}]}'),
	(1, '3bb8925b6ff2aeff9cc5bb41f2e530d2cdcb8afd', '{"parents": ["e996cb1ba034db3a6543eab328b3faaf88c411c1"], "timestamp": 1798270914, "author": "operator", "message": "chore(tasks): set impact low for T-BACK-work\n\nTaskmend-Proposal: bc06ea162dadd1101130\nTaskmend-Kind: amend\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", "changes": [{"old": "docs/planning/tasks/T-BACK-work.md", "new": "docs/planning/tasks/T-BACK-work.md", "old_blob": "07156dff8ef024aef3535e53c967c469b0684a96", "new_blob": "4558ecf2278a855106fc54de0b6ce451afc1de81", "likeness": 0}]}'),
	(2, '1d414f8a40aa2397db4c0890a06e07f02b3ece04', '{"parents": [], "timestamp": 1796283714, "author": "taskmend demo", "message": "Start the invoicing service\n", "changes": [{"old": null, "new": ".gitignore", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6691da6e201923b5502428e5bc05c8e7da139691", "likeness": 0}, {"old": null, "new": "README.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "672ad888662a8878d36e9204dcdb4af6bb105a42", "likeness": 0}, {"old": null, "new": "legacy/queue.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "b8aa97cb1f6cbca20eb3922ca15015981f12f0d5", "likeness": 0}, {"old": null, "new": "legacy/sync.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c8c11844775e5393aa356ddabb269bc0f0cb8d98", "likeness": 0}, {"old": null, "new": "lib/export.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", "likeness": 0}, {"old": null, "new": "lib/formats/ledger.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6206a6897accd728830ae765995c997c393481f6", "likeness": 0}, {"old": null, "new": "lib/formats/summary.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "5649a606e849de335579e34049a5764350c77d1d", "likeness": 0}, {"old": null, "new": "plugin/skills/orchestrate/SKILL.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c39ca0f76e5096884cea67a4b412def2b6e81f61", "likeness": 0}, {"old": null, "new": "plugin/skills/spawn-task-pr/SKILL.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "36aba6e5a4678a85634ae12dd005d7c50c01f28f", "likeness": 0}, {"old": null, "new": "plugin/skills/task-work/SKILL.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "23b53d109205626baedce689c7babc477098a4da", "likeness": 0}, {"old": null, "new": "portal/build.js", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "915106dd0db7844488ba0d4fd8b95ceaf6270b92", "likeness": 0}, {"old": null, "new": "sdlc.yaml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e146f1b706e7844651e6a8efff8b45929526c5a0", "likeness": 0}, {"old": null, "new": "settings.toml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "265c21997a41ae366e8b5f9615c25071f1806198", "likeness": 0}, {"old": null, "new": "src/customers.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1ce897522e0c606e4991af158cfd1bb7f7ff8aab", "likeness": 0}, {"old": null, "new": "src/invoice.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "2aa4992fd3ed0bad7723c56cc39340b9f71d82e3", "likeness": 0}, {"old": null, "new": "src/mail.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "d3ff91c7806223bc2a738799e68049b688020786", "likeness": 0}, {"old": null, "new": "src/payments.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "54a06ae784dec0a129bb2e3ce41e5721c30dc49c", "likeness": 0}, {"old": null, "new": "src/pdf.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "f62af4123ca9d6a8c7aa2318a8f3c83d80bd63cf", "likeness": 0}, {"old": null, "new": "src/tax.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "47ee91ce4f86bb9c1511a092a2c668625420ac97", "likeness": 0}]}'),
	(2, '1ac009bd29a65148df9d3db76414098c4338edb2', '{"parents": ["1d414f8a40aa2397db4c0890a06e07f02b3ece04"], "timestamp": 1796629314, "author": "taskmend demo", "message": "docs(tasks): add T-CSV1-export-credit-notes\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-CSV1-export-credit-notes.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "6290de94eb955cfbe75845f4bc813085be8dbcc9", "likeness": 0}]}'),
	(2, 'cac5ddb2c10fed52090a1ece73392240f4f68261', '{"parents": ["1ac009bd29a65148df9d3db76414098c4338edb2"], "timestamp": 1796650914, "author": "taskmend demo", "message": "docs(tasks): add T-RND2-round-tax-once\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-RND2-round-tax-once.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2", "likeness": 0}]}'),
	(2, 'cff015a23083cf04c989bc057dc41f96b961ad83', '{"parents": ["cac5ddb2c10fed52090a1ece73392240f4f68261"], "timestamp": 1796672514, "author": "taskmend demo", "message": "docs(tasks): add T-DUE3-show-due-date\n", "changes": [{"old": null, "new": "docs/planning/tasks/T-DUE3-show-due-date.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c20179a03240a81071d6d7c126522530770add06", "likeness": 0}]}');


INSERT INTO public.leases VALUES
	(25, 1, 'refs/sdlc/tasks/T-NUM1-gapless-numbers', 'T-NUM1', 'working', '2026-12-26 08:41:54.423558'),
	(26, 1, 'refs/sdlc/tasks/T-REF9-partial-refunds', 'T-REF9', 'working', '2026-12-25 08:41:54.423558'),
	(27, 1, 'refs/sdlc/tasks/T-REM3-payment-reminders', 'T-REM3', 'working', '2026-12-14 08:41:54.423558');
INSERT INTO public.links VALUES
	(1, 'T-SYN6'),
	(3, 'T-COLD'),
	(32, 'T-CUR1'),
	(52, 'B-SEPA'),
	(53, 'T-RVGX');
INSERT INTO public.loose_ends VALUES
	(34, 48, 'deferred-user', 'AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.', '', false),
	(34, 52, 'friction', 'The test mail server took a minute to start on each run — keep it up between runs.', '', false),
	(35, 48, 'deferred-user', 'AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.', '', false),
	(35, 52, 'friction', 'The test mail server took a minute to start on each run — keep it up between runs.', '', false);
INSERT INTO public.notices VALUES
	(1, 1, 'triage/T-SYN6-retry-bank-sync'),
	(2, 1, 'triage/T-CSV1-export-credit-notes'),
	(3, 1, 'triage/T-RND2-round-tax-once'),
	(4, 1, 'triage/T-ASKS-work'),
	(5, 1, 'triage/T-CASE-work'),
	(6, 1, 'triage/T-CODE-work'),
	(7, 1, 'triage/T-CUS9-merge-duplicate-customers'),
	(8, 1, 'triage/T-DROP-work'),
	(10, 1, 'triage/T-FEE5-late-fees'),
	(11, 1, 'triage/T-FLAG-work'),
	(13, 1, 'triage/T-GLOB-work'),
	(14, 1, 'triage/T-KIND-work'),
	(15, 1, 'triage/T-KNEW-work'),
	(16, 1, 'triage/T-LIST-work'),
	(17, 1, 'triage/T-MANY-work'),
	(18, 1, 'triage/T-MOVE-work'),
	(19, 1, 'triage/T-NOTE-work'),
	(21, 1, 'triage/T-STAT-work'),
	(23, 1, 'triage/T-WORD-work'),
	(24, 1, 'triage/T-ARC6-archive-old-invoices'),
	(25, 1, 'triage/T-LOG5-log-failed-payments'),
	(26, 1, 'triage/T-SYM3-currency-symbols'),
	(27, 1, 'triage/T-ZIP4-ship-a-smaller-bundle'),
	(28, 1, 'stuck/T-LGO2-logo-on-the-pdf'),
	(29, 1, 'stuck/T-PULL-work'),
	(30, 1, 'stuck/T-REF9-partial-refunds'),
	(31, 1, 'stuck/T-NUM1-gapless-numbers'),
	(41, 1, 'triage/T-VAT4-validate-vat-numbers'),
	(48, 1, 'proposed/d402a41fef4280b73999'),
	(54, 1, 'proposed/95080816b4e1444b5713'),
	(55, 1, 'proposed/f0c57edcbbdfdce3b663'),
	(56, 1, 'proposed/485391f514a8eba03e62'),
	(57, 1, 'proposed/dacdb3d89eb4b13ffdee'),
	(58, 1, 'proposed/066d67ec35bf6dbdcec3'),
	(65, 1, 'proposed/e1d751aa6268df630d4f'),
	(66, 1, 'proposed/e105d3a9e6d8f5269a29'),
	(67, 1, 'proposed/115b2fcc3a7ce7265267'),
	(68, 1, 'proposed/64e6b0730ea951152031'),
	(69, 1, 'proposed/683aafaa6323f7d51970'),
	(70, 1, 'proposed/4cac8839f3d04fc5bfe3'),
	(74, 2, 'triage/T-RND2-round-tax-once'),
	(75, 2, 'triage/T-DUE3-show-due-date');
INSERT INTO public.projects VALUES
	(1, 'invoicing', '<folder>/invoicing', 'invoicing', 'main', 'a99a7dce3591e6f14afa7cb5c463a48ae3d07aff', '8dec7701154023b6', 'b21365e1127663cf:375c14c6cd9a2875', 55, NULL, '[]', '["3bb8925b6ff2aeff9cc5bb41f2e530d2cdcb8afd", "e996cb1ba034db3a6543eab328b3faaf88c411c1", "7ecd0ac6d5a0495ff62e68c3308ebb050497dc46", "8839ff8509199c227514401b045feae3b109de03", "8374890d7d3ae26a701f90e5e75164a0dc0af424", "358a6b12281691d31be05aa0b2fb18ab09026ad7", "6d819822688c1324448c036829e4f623bb090279"]', true, false, NULL, NULL, 3, 3, 47, 0),
	(2, 'site', 'git@github.localhost:example/site.git', 'site', 'main', 'cff015a23083cf04c989bc057dc41f96b961ad83', 'daed01f03f391e27', 'b21365e1127663cf:375c14c6cd9a2875', 7, NULL, '[]', '[]', true, true, '2027-01-01 06:33:18.323189', NULL, 3, 3, 3, 0);
INSERT INTO public.proposals VALUES
	(1, '12b822cfb31144a0a64f', 1, 'fix', 'committed', 'T-DUE3', 'docs/planning/tasks/T-DUE3-show-due-date.md', 'chore(tasks): auto-fix kind-mismatch for T-DUE3-show-due-date', 'diff --git a/docs/planning/tasks/T-DUE3-show-due-date.md b/docs/planning/tasks/T-DUE3-show-due-date.md
--- a/docs/planning/tasks/T-DUE3-show-due-date.md
+++ b/docs/planning/tasks/T-DUE3-show-due-date.md
@@ -2,12 +2,11 @@
 type: task
 schema_version: ''5''
 id: T-DUE3
-status: planning/needs-definition
+status: open/ready
 created: ''2026-12-07''
 impact: medium
 complexity: small
 autonomy: autonomous/pr
-definition_gap: "The row for src/invoice.py has the invalid Kind ''maybe''. Change it to ''modify''."
 ---
 # Show the due date on the PDF
 
@@ -31,7 +30,7 @@
 | Location | Kind | Change |
 |---|---|---|
 | `src/pdf.py` | modify | Print the due date under the total. |
-| `src/invoice.py` | maybe | Expose `due_on`. |
+| `src/invoice.py` | modify | Expose `due_on`. |
 
 ## Acceptance criteria
 
', '["The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists. Change the Kind to `modify`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-DUE3-show-due-date.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-DUE3-show-due-date.md", "cf72fd32ee6edbe653be552b86ae3d21e9157de4"]]', '["kind-mismatch"]', '["d886732e2d881afc"]', '[]', false, NULL, NULL, '2027-01-01 06:32:33.533853', 'operator <operator@example.com>', '2027-01-01 06:32:33.685262', NULL, false, '6d819822688c1324448c036829e4f623bb090279', NULL, 'null', NULL, NULL, NULL, NULL),
	(2, '5e0f5046397e515ed289', 1, 'close', 'committed', 'T-DONE', 'docs/planning/tasks/T-DONE-work.md', 'chore(tasks): close T-DONE-work as wontdo', 'diff --git a/docs/planning/tasks/T-DONE-work.md b/docs/planning/tasks/T-DONE-work.md
--- a/docs/planning/tasks/T-DONE-work.md
+++ b/docs/planning/tasks/T-DONE-work.md
@@ -2,10 +2,12 @@
 type: task
 schema_version: ''5''
 id: T-DONE
-status: open/ready
+status: closed/wontdo
 created: ''2026-12-07''
 impact: medium
 complexity: small
+last_reviewed: ''2027-01-01''
+completion_note: Nobody asked for it.
 ---
 # Round totals once
 
', '["Nobody asked for it."]', 'T-DONE becomes `closed/wontdo`.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-DONE-work.md", "status": "closed/wontdo", "impact": null, "complexity": null, "tags": null, "add_tags": [], "remove_tags": [], "note": "Nobody asked for it.", "day": "2027-01-01"}', '[["docs/planning/tasks/T-DONE-work.md", "da4c0643d306624aac0cf92f2d73feab3665b658"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2027-01-01 06:32:35.183604', 'operator <operator@example.com>', '2027-01-01 06:32:35.378324', NULL, false, '358a6b12281691d31be05aa0b2fb18ab09026ad7', NULL, 'null', NULL, NULL, NULL, NULL),
	(4, '8c58794928fa40fa9c5e', 1, 'capture', 'committed', 'B-DV86', 'docs/planning/backlog/B-DV86-send-invoices-by-post.md', 'docs(backlog): capture send-invoices-by-post', 'diff --git a/docs/planning/backlog/B-DV86-send-invoices-by-post.md b/docs/planning/backlog/B-DV86-send-invoices-by-post.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/backlog/B-DV86-send-invoices-by-post.md
@@ -0,0 +1,9 @@
+---
+type: backlog
+schema_version: ''1''
+id: B-DV86
+created: ''2027-01-01''
+---
+# Send invoices by post
+
+Two customers have no e-mail.
', '[]', 'B-DV86 joins the untriaged items.', '{"recipe": "Capture", "new_id": "B-DV86", "title": "Send invoices by post", "text": "Two customers have no e-mail.", "tags": [], "day": "2027-01-01", "version": 1}', '[["docs/planning/backlog/B-DV86-send-invoices-by-post.md", null]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2027-01-01 06:32:37.615234', 'operator <operator@example.com>', '2027-01-01 06:32:37.84431', NULL, false, '8839ff8509199c227514401b045feae3b109de03', NULL, 'null', NULL, NULL, NULL, NULL),
	(7, 'bc06ea162dadd1101130', 1, 'amend', 'committed', 'T-BACK', 'docs/planning/tasks/T-BACK-work.md', 'chore(tasks): set impact low for T-BACK-work', 'diff --git a/docs/planning/tasks/T-BACK-work.md b/docs/planning/tasks/T-BACK-work.md
--- a/docs/planning/tasks/T-BACK-work.md
+++ b/docs/planning/tasks/T-BACK-work.md
@@ -4,7 +4,7 @@
 id: T-BACK
 status: open/ready
 created: ''2026-12-07''
-impact: medium
+impact: low
 complexity: small
 ---
 # Round totals once
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-BACK-work.md", "status": null, "impact": "low", "complexity": null, "tags": null, "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}', '[["docs/planning/tasks/T-BACK-work.md", "07156dff8ef024aef3535e53c967c469b0684a96"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2027-01-01 06:32:41.616191', 'operator <operator@example.com>', '2027-01-01 06:32:41.924727', NULL, false, '3bb8925b6ff2aeff9cc5bb41f2e530d2cdcb8afd', NULL, 'null', NULL, NULL, NULL, NULL),
	(9, '605caebfe48e9070e31d', 1, 'fix', 'rejected', 'T-RND2', 'docs/planning/tasks/T-RND2-round-tax-once.md', 'chore(tasks): auto-fix cell-format for T-RND2-round-tax-once', 'diff --git a/docs/planning/tasks/T-RND2-round-tax-once.md b/docs/planning/tasks/T-RND2-round-tax-once.md
--- a/docs/planning/tasks/T-RND2-round-tax-once.md
+++ b/docs/planning/tasks/T-RND2-round-tax-once.md
@@ -29,7 +29,8 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py`, `src/invoice.py` | modify | Sum first, then round. |
+| `src/tax.py` | modify | Sum first, then round. |
+| `src/invoice.py` | modify | Sum first, then round. |
 
 ## Acceptance criteria
 
', '["One Location cell holds 2 paths. Split it into 2 rows."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-RND2-round-tax-once.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-RND2-round-tax-once.md", "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2"]]', '["cell-format"]', '["5433c74f21e2934f"]', '[]', false, NULL, NULL, '2027-01-01 06:32:43.061249', 'operator <operator@example.com>', '2027-01-01 06:32:43.167432', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(15, '485391f514a8eba03e62', 1, 'capture', 'pending', 'B-3OIE', 'docs/planning/backlog/B-3OIE-accept-cheques.md', 'docs(backlog): capture accept-cheques', 'diff --git a/docs/planning/backlog/B-3OIE-accept-cheques.md b/docs/planning/backlog/B-3OIE-accept-cheques.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/backlog/B-3OIE-accept-cheques.md
@@ -0,0 +1,11 @@
+---
+type: backlog
+schema_version: ''1''
+id: B-3OIE
+created: ''2027-01-01''
+tags:
+- payments
+---
+# Accept cheques
+
+One customer asked.
', '[]', 'B-3OIE joins the untriaged items.', '{"recipe": "Capture", "new_id": "B-3OIE", "title": "Accept cheques", "text": "One customer asked.", "tags": ["payments"], "day": "2027-01-01", "version": 1}', '[["docs/planning/backlog/B-3OIE-accept-cheques.md", null]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:45.103995', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(20, '115b2fcc3a7ce7265267', 1, 'push', 'pending', 'T-REF9', 'docs/planning/tasks/T-REF9-partial-refunds.md', 'Push task/T-REF9-partial-refunds to origin', '', '["Publish 1118998 Refund part of a payment"]', 'origin gets the branch, ready for a pull request.', '{"recipe": "PushBranch", "path": "docs/planning/tasks/T-REF9-partial-refunds.md"}', '[]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:46.518664', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(25, '457c05f65eb3a86c6162', 1, 'decision', 'pending', 'T-CODE', 'docs/planning/tasks/T-CODE-work.md', 'chore(tasks): resolve placeholder for T-CODE-work', 'diff --git a/docs/planning/tasks/T-CODE-work.md b/docs/planning/tasks/T-CODE-work.md
--- a/docs/planning/tasks/T-CODE-work.md
+++ b/docs/planning/tasks/T-CODE-work.md
@@ -11,7 +11,7 @@
 
 ## Goal
 
-Print <customer> on each page.
+Print `<customer>` on each page.
 
 ## Today
 
', '["Goal has an unfilled placeholder: \u201c<customer>\u201d. Write it as code: `<customer>`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CODE-work.md", "choices": {"0af3b17631c018ca": "make-code"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-CODE-work.md", "b862c988652b324b37689e872b7391343aa236ff"]]', '["placeholder"]', '["3a36adf2009a14fd"]', '[]', false, NULL, NULL, '2027-01-01 06:32:49.988752', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, '56fc0eaf05352dae8327', 1, 'backlog', 'committed', 'B-SEPA', 'docs/planning/backlog/B-SEPA-direct-debit.md', 'docs(planning): promote backlog/B-SEPA-direct-debit to task/T-RVGX-collect-by-direct-debit', 'diff --git a/docs/planning/backlog/B-SEPA-direct-debit.md b/docs/planning/backlog/B-SEPA-direct-debit.md
--- a/docs/planning/backlog/B-SEPA-direct-debit.md
+++ b/docs/planning/backlog/B-SEPA-direct-debit.md
@@ -2,6 +2,9 @@
 type: backlog
 schema_version: ''1''
 id: B-SEPA
+last_reviewed: ''2027-01-01''
+status: promoted/task
+result: ''[[T-RVGX-collect-by-direct-debit]]''
 ---
 # Collect by direct debit
 
diff --git a/docs/planning/tasks/T-RVGX-collect-by-direct-debit.md b/docs/planning/tasks/T-RVGX-collect-by-direct-debit.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/tasks/T-RVGX-collect-by-direct-debit.md
@@ -0,0 +1,46 @@
+---
+type: task
+schema_version: ''5''
+id: T-RVGX
+status: planning/draft
+created: ''2027-01-01''
+impact: medium
+complexity: medium
+---
+# Collect by direct debit
+
+## Goal
+
+_TBD — the problem that this solves._
+
+## Today
+
+_TBD — how things stand now._
+
+## Proposed
+
+_TBD — how they will stand afterwards._
+
+## Approach
+
+_TBD — the steps, in order._
+
+## Files to touch
+
+_TBD — each location, its Kind and the change._
+
+## Acceptance criteria
+
+_TBD — a checklist of what can be observed when it is done._
+
+## Out of scope
+
+_TBD — what is left alone on purpose._
+
+## Dependencies
+
+- none
+
+## Discovery context
+
+Promoted from [[B-SEPA-direct-debit]].
', '[]', 'T-RVGX is made, as a draft to fill in.', '{"recipe": "Settle", "path": "docs/planning/backlog/B-SEPA-direct-debit.md", "decision": "promote", "day": "2027-01-01", "target": "", "new_id": "T-RVGX", "task_version": 5, "item_version": 1}', '[["docs/planning/backlog/B-SEPA-direct-debit.md", "e189eb0058d49cf7db2b1c1798eee5a6c94932cb"], ["docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", null]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2027-01-01 06:32:36.205598', 'operator <operator@example.com>', '2027-01-01 06:32:36.382423', NULL, false, '8374890d7d3ae26a701f90e5e75164a0dc0af424', NULL, 'null', NULL, NULL, NULL, NULL),
	(6, '4c42355537053bfb65ce', 1, 'undo', 'committed', 'T-VAT4', 'docs/planning/tasks/T-VAT4-validate-vat-numbers.md', 'chore(tasks): undo auto-fix acceptance-format for T-VAT4-validate-vat-numbers', 'diff --git a/docs/planning/tasks/T-VAT4-validate-vat-numbers.md b/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
--- a/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
+++ b/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
@@ -33,8 +33,8 @@
 
 ## Acceptance criteria
 
-- [ ] AC-1: A number of the wrong length is refused with a message.
-- [ ] AC-2: A valid number is stored without spaces.
+- A number of the wrong length is refused with a message.
+- A valid number is stored without spaces.
 
 ## Out of scope
 
', '["This reverts commit 7ecd0ac6d5a0495ff62e68c3308ebb050497dc46."]', 'Every byte is as it was before that commit. Its fixes count as rejected.', '{"recipe": "Undo", "proposal_id": "4204a3245038e85c5069", "task_id": "T-VAT4", "path": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md"}', '[["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "bd553ea97f5e68cf09d57a3ec92b2d3fa497147b"]]', '[]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:32:40.418673', 'operator <operator@example.com>', '2027-01-01 06:32:40.545123', NULL, false, 'e996cb1ba034db3a6543eab328b3faaf88c411c1', NULL, 'null', NULL, NULL, NULL, NULL),
	(5, '4204a3245038e85c5069', 1, 'fix', 'undone', 'T-VAT4', 'docs/planning/tasks/T-VAT4-validate-vat-numbers.md', 'chore(tasks): auto-fix acceptance-format for T-VAT4-validate-vat-numbers', 'diff --git a/docs/planning/tasks/T-VAT4-validate-vat-numbers.md b/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
--- a/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
+++ b/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
@@ -33,8 +33,8 @@
 
 ## Acceptance criteria
 
-- A number of the wrong length is refused with a message.
-- A valid number is stored without spaces.
+- [ ] AC-1: A number of the wrong length is refused with a message.
+- [ ] AC-2: A valid number is stored without spaces.
 
 ## Out of scope
 
', '["2 of the 2 acceptance criteria are not checkboxes. Make them `- [ ] AC-n:` items."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "6cd6c3ac0b363cc033dbd581164489775d39e299"]]', '["acceptance-format"]', '["dd8646049fefae52"]', '[]', false, NULL, NULL, '2027-01-01 06:32:38.94897', 'operator <operator@example.com>', '2027-01-01 06:32:39.112385', NULL, false, '7ecd0ac6d5a0495ff62e68c3308ebb050497dc46', 'e996cb1ba034db3a6543eab328b3faaf88c411c1', 'null', NULL, NULL, NULL, NULL),
	(8, 'c3753a47689e59083833', 1, 'undo', 'pending', 'T-BACK', 'docs/planning/tasks/T-BACK-work.md', 'chore(tasks): undo set impact low for T-BACK-work', 'diff --git a/docs/planning/tasks/T-BACK-work.md b/docs/planning/tasks/T-BACK-work.md
--- a/docs/planning/tasks/T-BACK-work.md
+++ b/docs/planning/tasks/T-BACK-work.md
@@ -4,7 +4,7 @@
 id: T-BACK
 status: open/ready
 created: ''2026-12-07''
-impact: low
+impact: medium
 complexity: small
 ---
 # Round totals once
', '["This reverts commit 3bb8925b6ff2aeff9cc5bb41f2e530d2cdcb8afd."]', 'Every byte is as it was before that commit. Its fixes count as rejected.', '{"recipe": "Undo", "proposal_id": "bc06ea162dadd1101130", "task_id": "T-BACK", "path": "docs/planning/tasks/T-BACK-work.md"}', '[["docs/planning/tasks/T-BACK-work.md", "4558ecf2278a855106fc54de0b6ce451afc1de81"]]', '[]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:32:42.645053', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(14, 'f0c57edcbbdfdce3b663', 1, 'amend', 'pending', 'T-AMND', 'docs/planning/tasks/T-AMND-work.md', 'chore(tasks): set impact high, complexity medium, tags for T-AMND-work', 'diff --git a/docs/planning/tasks/T-AMND-work.md b/docs/planning/tasks/T-AMND-work.md
--- a/docs/planning/tasks/T-AMND-work.md
+++ b/docs/planning/tasks/T-AMND-work.md
@@ -4,8 +4,11 @@
 id: T-AMND
 status: open/ready
 created: ''2026-12-07''
-impact: medium
-complexity: small
+impact: high
+complexity: medium
+tags:
+- tax
+- billing
 ---
 # Round totals once
 
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-AMND-work.md", "status": null, "impact": "high", "complexity": "medium", "tags": ["tax", "billing"], "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}', '[["docs/planning/tasks/T-AMND-work.md", "e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:44.959226', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(21, '64e6b0730ea951152031', 1, 'pull-request', 'pending', 'T-PULL', 'docs/planning/tasks/T-PULL-work.md', 'Open a pull request for task/T-PULL-work', '', '["Repository: https://github.localhost/example/invoicing", "From task/T-PULL-work into main", "Title: Round totals once", "Text: The work of task T-PULL, described in docs/planning/tasks/T-PULL-work.md."]', 'GitHub gets a pull request, opened as the account that taskmend uses there.', '{"recipe": "OpenPullRequest", "path": "docs/planning/tasks/T-PULL-work.md", "with_footer": true}', '[]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:46.702052', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(24, '9bc406354bf2d60b7e23', 1, 'release', 'pending', 'T-REM3', 'docs/planning/tasks/T-REM3-payment-reminders.md', 'Archive and release the lease T-REM3-payment-reminders', '', '["Point refs/sdlc/archive/tasks/T-REM3-payment-reminders at 47620e696c, on origin and here, or a ref beside it if that is taken.", "Delete refs/sdlc/tasks/T-REM3-payment-reminders on origin and here, if it has not moved."]', 'The lease is kept in the archive, and no longer claims the task.', '{"recipe": "ReleaseLease", "ref": "refs/sdlc/tasks/T-REM3-payment-reminders", "others": [], "warning": ""}', '[]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:47.557614', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(10, '0de3eadec67347332eba', 1, 'amend', 'stale', 'T-LATE', 'docs/planning/tasks/T-LATE-work.md', 'chore(tasks): set impact high for T-LATE-work', 'diff --git a/docs/planning/tasks/T-LATE-work.md b/docs/planning/tasks/T-LATE-work.md
--- a/docs/planning/tasks/T-LATE-work.md
+++ b/docs/planning/tasks/T-LATE-work.md
@@ -4,7 +4,7 @@
 id: T-LATE
 status: open/ready
 created: ''2026-12-07''
-impact: medium
+impact: high
 complexity: small
 ---
 # Round totals once
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-LATE-work.md", "status": null, "impact": "high", "complexity": null, "tags": null, "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}', '[["docs/planning/tasks/T-LATE-work.md", "2ad797219c69a951cbecce966405637b90cb2bda"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2027-01-01 06:32:43.352999', NULL, NULL, 'docs/planning/tasks/T-LATE-work.md has changed since the preview.', false, NULL, NULL, NULL, NULL, 'd402a41fef4280b73999', NULL, NULL),
	(11, 'd402a41fef4280b73999', 1, 'amend', 'pending', 'T-LATE', 'docs/planning/tasks/T-LATE-work.md', 'chore(tasks): set impact high for T-LATE-work', 'diff --git a/docs/planning/tasks/T-LATE-work.md b/docs/planning/tasks/T-LATE-work.md
--- a/docs/planning/tasks/T-LATE-work.md
+++ b/docs/planning/tasks/T-LATE-work.md
@@ -4,7 +4,7 @@
 id: T-LATE
 status: open/ready
 created: ''2026-12-07''
-impact: medium
+impact: high
 complexity: small
 ---
 # Round totals once
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-LATE-work.md", "status": null, "impact": "high", "complexity": null, "tags": null, "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}', '[["docs/planning/tasks/T-LATE-work.md", "34959105be4f4bb84810c423fc5a412cda419cbc"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2027-01-01 06:32:44.099316', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(12, 'd432b7ee2f4509b604bc', 1, 'fix', 'pending', 'T-CSV1', 'docs/planning/tasks/T-CSV1-export-credit-notes.md', 'chore(tasks): auto-fix renamed-path for T-CSV1-export-credit-notes', 'diff --git a/docs/planning/tasks/T-CSV1-export-credit-notes.md b/docs/planning/tasks/T-CSV1-export-credit-notes.md
--- a/docs/planning/tasks/T-CSV1-export-credit-notes.md
+++ b/docs/planning/tasks/T-CSV1-export-credit-notes.md
@@ -18,20 +18,20 @@
 
 | Location | Role today |
 |---|---|
-| `lib/export.py#to_csv` | Writes one row an invoice. |
-| `lib/formats/` | The column layouts. |
+| `src/reports/export.py#to_csv` | Writes one row an invoice. |
+| `src/reports/formats/` | The column layouts. |
 
 ## Approach
 
-1. In `lib/export.py`, write credit notes as rows with negative amounts.
+1. In `src/reports/export.py`, write credit notes as rows with negative amounts.
 2. Add a `type` column to the layouts.
 
 ## Files to touch
 
 | Location | Kind | Change |
 |---|---|---|
-| `lib/export.py` | modify | Write credit notes too. |
-| `lib/formats/ledger.py` | modify | Add the `type` column. |
+| `src/reports/export.py` | modify | Write credit notes too. |
+| `src/reports/formats/ledger.py` | modify | Add the `type` column. |
 | `tests/test_export.py` | new | A month with one refund. |
 
 ## Acceptance criteria
', '["`lib/export.py` has moved to `src/reports/export.py`. Cite `src/reports/export.py`.", "`lib/formats/` has moved to `src/reports/formats/`. Cite `src/reports/formats/`.", "`lib/formats/ledger.py` has moved to `src/reports/formats/ledger.py`. Cite `src/reports/formats/ledger.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CSV1-export-credit-notes.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-CSV1-export-credit-notes.md", "6290de94eb955cfbe75845f4bc813085be8dbcc9"]]', '["renamed-path"]', '["1465e71476a50d91", "df68322411297b4d", "f9e823723ef74988"]', '[]', false, NULL, NULL, '2027-01-01 06:32:44.498932', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(13, '95080816b4e1444b5713', 1, 'edit', 'pending', 'T-EDIT', 'docs/planning/tasks/T-EDIT-work.md', 'chore(tasks): edit T-EDIT-work', 'diff --git a/docs/planning/tasks/T-EDIT-work.md b/docs/planning/tasks/T-EDIT-work.md
--- a/docs/planning/tasks/T-EDIT-work.md
+++ b/docs/planning/tasks/T-EDIT-work.md
@@ -11,7 +11,7 @@
 
 ## Goal
 
-Totals are out by a cent.
+Totals are out by 0,01 € on the customer’s copy.
 
 ## Today
 
', '[]', 'Ready after this.', '{"recipe": "Rewrite", "path": "docs/planning/tasks/T-EDIT-work.md", "text": "---\ntype: task\nschema_version: ''5''\nid: T-EDIT\nstatus: open/ready\ncreated: ''2026-12-07''\nimpact: medium\ncomplexity: small\n---\n# Round totals once\n\n## Goal\n\nTotals are out by 0,01 \u20ac on the customer\u2019s copy.\n\n## Today\n\n| Location | Role today |\n|---|---|\n| `src/tax.py` | Rounds. |\n\n## Approach\n\n1. Sum, then round.\n\n## Files to touch\n\n| Location | Kind | Change |\n|---|---|---|\n| `src/tax.py` | modify | Round once. |\n\n## Acceptance criteria\n\n- [ ] AC-1: Totals are rounded once.\n\n## Out of scope\n\n- none\n", "base_blob": "13702a5ac5313a3777ab5316d45cc004a422a83b", "from_browser": false, "accept": false, "amends": ""}', '[["docs/planning/tasks/T-EDIT-work.md", "13702a5ac5313a3777ab5316d45cc004a422a83b"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', 'It''s in euros.', '2027-01-01 06:32:44.75285', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(16, 'dacdb3d89eb4b13ffdee', 1, 'backlog', 'pending', 'B-CRED', 'docs/planning/backlog/B-CRED-export-refunds.md', 'docs(planning): promote backlog/B-CRED-export-refunds to task/T-CSV1-export-credit-notes', 'diff --git a/docs/planning/backlog/B-CRED-export-refunds.md b/docs/planning/backlog/B-CRED-export-refunds.md
--- a/docs/planning/backlog/B-CRED-export-refunds.md
+++ b/docs/planning/backlog/B-CRED-export-refunds.md
@@ -2,6 +2,9 @@
 type: backlog
 schema_version: ''1''
 id: B-CRED
+last_reviewed: ''2027-01-01''
+status: promoted/task
+result: ''[[T-CSV1-export-credit-notes]]''
 ---
 # Refunds are missing from the CSV export
 
', '[]', 'It is linked to T-CSV1-export-credit-notes.', '{"recipe": "Settle", "path": "docs/planning/backlog/B-CRED-export-refunds.md", "decision": "link", "day": "2027-01-01", "target": "T-CSV1", "new_id": "", "task_version": 0, "item_version": 1}', '[["docs/planning/backlog/B-CRED-export-refunds.md", "a5886829a04292131b6a683f780d637fef1e5ea3"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:45.294472', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(17, '066d67ec35bf6dbdcec3', 1, 'backlog', 'pending', 'B-DARK', 'docs/planning/backlog/B-DARK-portal-dark-mode.md', 'docs(planning): promote backlog/B-DARK-portal-dark-mode to task/T-CIGY-add-a-dark-mode', 'diff --git a/docs/planning/backlog/B-DARK-portal-dark-mode.md b/docs/planning/backlog/B-DARK-portal-dark-mode.md
--- a/docs/planning/backlog/B-DARK-portal-dark-mode.md
+++ b/docs/planning/backlog/B-DARK-portal-dark-mode.md
@@ -2,6 +2,9 @@
 type: backlog
 schema_version: ''1''
 id: B-DARK
+last_reviewed: ''2027-01-01''
+status: promoted/task
+result: ''[[T-CIGY-add-a-dark-mode]]''
 ---
 # A dark mode for the customer portal
 
diff --git a/docs/planning/tasks/T-CIGY-add-a-dark-mode.md b/docs/planning/tasks/T-CIGY-add-a-dark-mode.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/tasks/T-CIGY-add-a-dark-mode.md
@@ -0,0 +1,46 @@
+---
+type: task
+schema_version: ''5''
+id: T-CIGY
+status: planning/draft
+created: ''2027-01-01''
+impact: medium
+complexity: medium
+---
+# Add a dark mode
+
+## Goal
+
+_TBD — the problem that this solves._
+
+## Today
+
+_TBD — how things stand now._
+
+## Proposed
+
+_TBD — how they will stand afterwards._
+
+## Approach
+
+_TBD — the steps, in order._
+
+## Files to touch
+
+_TBD — each location, its Kind and the change._
+
+## Acceptance criteria
+
+_TBD — a checklist of what can be observed when it is done._
+
+## Out of scope
+
+_TBD — what is left alone on purpose._
+
+## Dependencies
+
+- none
+
+## Discovery context
+
+Promoted from [[B-DARK-portal-dark-mode]].
', '[]', 'T-CIGY is made, as a draft to fill in.', '{"recipe": "Settle", "path": "docs/planning/backlog/B-DARK-portal-dark-mode.md", "decision": "promote", "day": "2027-01-01", "target": "Add a dark mode", "new_id": "T-CIGY", "task_version": 5, "item_version": 1}', '[["docs/planning/backlog/B-DARK-portal-dark-mode.md", "cf7b8d116345742b888341c840ce301f5ba622bf"], ["docs/planning/tasks/T-CIGY-add-a-dark-mode.md", null]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:45.49585', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(18, 'e1d751aa6268df630d4f', 1, 'verify', 'pending', 'T-REM3', 'docs/planning/tasks/T-REM3-payment-reminders.md', 'chore(tasks): record a verified check for T-REM3-payment-reminders', 'diff --git a/docs/planning/tasks/T-REM3-payment-reminders.md b/docs/planning/tasks/T-REM3-payment-reminders.md
--- a/docs/planning/tasks/T-REM3-payment-reminders.md
+++ b/docs/planning/tasks/T-REM3-payment-reminders.md
@@ -45,7 +45,7 @@
 ### Acceptance criteria coverage
 
 - AC-1: auto — `pytest tests/test_mail.py`
-- AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.
+- AC-2: user-verified — someone must open the reminder in a desktop mail client and on a phone. (Verified on 2027-01-01: It reads well.)
 
 ### Friction and automation gaps
 
', '[]', 'That check is no longer owed.', '{"recipe": "Verify", "path": "docs/planning/tasks/T-REM3-payment-reminders.md", "key": "ae858513d13769fc", "day": "2027-01-01", "note": "It reads well."}', '[["docs/planning/tasks/T-REM3-payment-reminders.md", "ed8a25b559e6bac04f49dc7600caf0da0cf71bea"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:45.895471', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(23, '4cac8839f3d04fc5bfe3', 1, 'recovery', 'pending', 'T-NUM1', 'docs/planning/tasks/T-NUM1-gapless-numbers.md', 'chore(tasks): return T-NUM1-gapless-numbers to ready', 'diff --git a/docs/planning/tasks/T-NUM1-gapless-numbers.md b/docs/planning/tasks/T-NUM1-gapless-numbers.md
--- a/docs/planning/tasks/T-NUM1-gapless-numbers.md
+++ b/docs/planning/tasks/T-NUM1-gapless-numbers.md
@@ -2,7 +2,7 @@
 type: task
 schema_version: ''5''
 id: T-NUM1
-status: in-progress
+status: open/ready
 created: ''2026-12-07''
 impact: medium
 complexity: small
', '["Work on it stopped before it was done. Any branch and worktree are left as they are."]', 'Ready after this. This also archives and releases the lease `T-NUM1-gapless-numbers`, on origin and here.', '{"recipe": "ReturnToReady", "path": "docs/planning/tasks/T-NUM1-gapless-numbers.md", "releases": true, "warning": ""}', '[["docs/planning/tasks/T-NUM1-gapless-numbers.md", "6cf942289d1adc4a3b0595522e5ee5406063521b"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:47.2288', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(36, '99a3f4d61d1784d65ef3', 1, 'fix', 'pending', 'T-CASE', 'docs/planning/tasks/T-CASE-work.md', 'chore(tasks): auto-fix cell-format,frontmatter for T-CASE-work', 'diff --git a/docs/planning/tasks/T-CASE-work.md b/docs/planning/tasks/T-CASE-work.md
--- a/docs/planning/tasks/T-CASE-work.md
+++ b/docs/planning/tasks/T-CASE-work.md
@@ -2,7 +2,7 @@
 type: task
 schema_version: ''5''
 id: T-CASE
-status: Open/Ready
+status: open/ready
 created: ''2026-12-07''
 impact: medium
 complexity: small
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| src/tax.py | modify | Round once. |
+| `src/tax.py` | modify | Round once. |
 
 ## Acceptance criteria
 
', '["The status `Open/Ready` must be in lower case. Write `open/ready`.", "The path `src/tax.py` has no backticks. Put it in backticks."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CASE-work.md", "choices": {"71134b0f1db37fe0": "lower-case", "e6c82d6043f491b2": "make-code"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-CASE-work.md", "61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478"]]', '["cell-format", "frontmatter"]', '["4f793080bc0af74a", "b9adc0192c4e4d6a"]', '[]', false, NULL, NULL, '2027-01-01 06:32:58.836492', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(42, 'd1d39559380bcae6a02a', 1, 'decision', 'pending', 'T-FEE5', 'docs/planning/tasks/T-FEE5-late-fees.md', 'chore(tasks): resolve missing-section for T-FEE5-late-fees', 'diff --git a/docs/planning/tasks/T-FEE5-late-fees.md b/docs/planning/tasks/T-FEE5-late-fees.md
--- a/docs/planning/tasks/T-FEE5-late-fees.md
+++ b/docs/planning/tasks/T-FEE5-late-fees.md
@@ -35,3 +35,6 @@
 
 - [ ] AC-1: An overdue invoice gains one fee line.
 
+## Out of scope
+
+- none
', '["The Out of scope section is missing. Write `- none`."]', '1 gap remains.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-FEE5-late-fees.md", "choices": {"87efd14f38629432": "write-none"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-FEE5-late-fees.md", "432ba272f1dfbeaac3a9fbd81001ad37fb6523f1"]]', '["missing-section"]', '["29ec452e3b132b20"]', '[{"class": "placeholder", "blocking": true, "line": 15, "message": "Goal has an unfilled placeholder: \u201cTBD\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}]', false, NULL, NULL, '2027-01-01 06:33:04.687397', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(43, '2fffb1e73310bec0adba', 1, 'decision', 'pending', 'T-ARC6', 'docs/planning/tasks/T-ARC6-archive-old-invoices.md', 'chore(tasks): resolve broken-link for T-ARC6-archive-old-invoices', 'diff --git a/docs/planning/tasks/T-ARC6-archive-old-invoices.md b/docs/planning/tasks/T-ARC6-archive-old-invoices.md
--- a/docs/planning/tasks/T-ARC6-archive-old-invoices.md
+++ b/docs/planning/tasks/T-ARC6-archive-old-invoices.md
@@ -7,8 +7,7 @@
 impact: low
 complexity: small
 autonomy: autonomous/pr
-depends_on:
-- ''[[T-COLD-cold-storage]]''
+depends_on: []
 ---
 # Archive invoices after ten years
 
', '["`depends_on` names `T-COLD-cold-storage`, and there is no such task. Stop depending on T-COLD."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-ARC6-archive-old-invoices.md", "choices": {"ad567fd5887dd8ed": "drop-dependency"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-ARC6-archive-old-invoices.md", "a5575d059f0a9b8e49c079baa81670752f23bd32"]]', '["broken-link"]', '["678b3cd2fde2e419"]', '[]', false, NULL, NULL, '2027-01-01 06:33:05.656591', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(19, 'e105d3a9e6d8f5269a29', 1, 'capture', 'pending', 'T-REM4', 'docs/planning/tasks/T-REM4-work.md', 'docs(backlog): capture the-test-mail-server-took-a-minute-to-start-on-each-run', 'diff --git a/docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md b/docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md
@@ -0,0 +1,11 @@
+---
+type: backlog
+schema_version: ''1''
+id: B-HJ2M
+created: ''2027-01-01''
+---
+# The test mail server took a minute to start on each run
+
+From the post-mortem of [[T-REM4-work]]:
+
+> The test mail server took a minute to start on each run — keep it up between runs.
diff --git a/docs/planning/tasks/T-REM4-work.md b/docs/planning/tasks/T-REM4-work.md
--- a/docs/planning/tasks/T-REM4-work.md
+++ b/docs/planning/tasks/T-REM4-work.md
@@ -49,7 +49,7 @@
 
 ### Friction and automation gaps
 
-- The test mail server took a minute to start on each run — keep it up between runs.
+- The test mail server took a minute to start on each run — keep it up between runs. → [[B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run]]
 
 ### Spawned follow-up tasks
 
', '[]', 'B-HJ2M joins the untriaged items. The bullet in T-REM4 links to it.', '{"recipe": "CaptureLooseEnd", "path": "docs/planning/tasks/T-REM4-work.md", "key": "c1ca58a61b712ef1", "capture": {"new_id": "B-HJ2M", "title": "The test mail server took a minute to start on each run", "text": "From the post-mortem of [[T-REM4-work]]:\n\n> The test mail server took a minute to start on each run \u2014 keep it up between runs.", "tags": [], "day": "2027-01-01", "version": 1}}', '[["docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md", null], ["docs/planning/tasks/T-REM4-work.md", "7538735daed590e2478469733c3cc286567725f1"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:46.209252', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(22, '683aafaa6323f7d51970', 1, 'close', 'pending', 'T-LGO2', 'docs/planning/tasks/T-LGO2-logo-on-the-pdf.md', 'chore(tasks): close T-LGO2-logo-on-the-pdf as done', 'diff --git a/docs/planning/tasks/T-LGO2-logo-on-the-pdf.md b/docs/planning/tasks/T-LGO2-logo-on-the-pdf.md
--- a/docs/planning/tasks/T-LGO2-logo-on-the-pdf.md
+++ b/docs/planning/tasks/T-LGO2-logo-on-the-pdf.md
@@ -2,11 +2,16 @@
 type: task
 schema_version: ''5''
 id: T-LGO2
-status: in-progress
+status: closed/done
 created: ''2026-12-07''
 impact: low
 complexity: small
 autonomy: autonomous/pr
+prs:
+- https://github.localhost/example/invoicing/pull/40
+last_reviewed: ''2027-01-01''
+completion_note: ''Delivered by pull request #40. Its work is on main: commit 3b322b7229 merged
+  it.''
 ---
 # Put the company''s logo on the PDF
 
', '["Delivered by pull request #40. Its work is on main: commit 3b322b7229 merged it."]', 'T-LGO2 becomes `closed/done`.', '{"recipe": "CloseAsDone", "path": "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "status": "closed/done", "note": "Delivered by pull request #40. Its work is on main: commit 3b322b7229 merged it.", "day": "2027-01-01", "pull_request": "https://github.localhost/example/invoicing/pull/40", "warning": ""}', '[["docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "641d8ce3a38ad4de2814686ea75df8976228ca31"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2027-01-01 06:32:46.917273', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(27, 'd445b7be3f8f2fd4823f', 1, 'decision', 'pending', 'T-NOTE', 'docs/planning/tasks/T-NOTE-work.md', 'chore(tasks): resolve cell-format for T-NOTE-work', 'diff --git a/docs/planning/tasks/T-NOTE-work.md b/docs/planning/tasks/T-NOTE-work.md
--- a/docs/planning/tasks/T-NOTE-work.md
+++ b/docs/planning/tasks/T-NOTE-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py` and its callers | modify | Round once. |
+| `src/tax.py` | modify | and its callers — Round once. |
 
 ## Acceptance criteria
 
', '["The Location cell has a remark after `src/tax.py`. Move the remark to the note."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-NOTE-work.md", "choices": {"1a430b7fb6805b73": "move-remark"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-NOTE-work.md", "052708080807e43c7f4ab24dd4d50ecbe090499a"]]', '["cell-format"]', '["562a7e22366dfdf3"]', '[]', false, NULL, NULL, '2027-01-01 06:32:51.629936', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(26, 'cda84d9f5ecdcd0780e2', 1, 'decision', 'pending', 'T-WORD', 'docs/planning/tasks/T-WORD-work.md', 'chore(tasks): resolve cell-format for T-WORD-work', 'diff --git a/docs/planning/tasks/T-WORD-work.md b/docs/planning/tasks/T-WORD-work.md
--- a/docs/planning/tasks/T-WORD-work.md
+++ b/docs/planning/tasks/T-WORD-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| the rounding in `src/tax.py` | modify | Round once. |
+| `src/tax.py` | modify | (the rounding in `src/tax.py`) Round once. |
 
 ## Acceptance criteria
 
', '["The Location cell is prose, not a path: \u201cthe rounding in `src/tax.py`\u201d. Cite `src/tax.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-WORD-work.md", "choices": {"ed04d0c66d8ffdcd": "cite:src/tax.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-WORD-work.md", "bc705ab5ac24b0fc89494f0a7c45695ab171541f"]]', '["cell-format"]', '["79332a6cf6d6e9c1"]', '[]', false, NULL, NULL, '2027-01-01 06:32:50.902729', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(31, 'c3fa63dd2d8bca775b75', 1, 'fix', 'pending', 'T-KNEW', 'docs/planning/tasks/T-KNEW-work.md', 'chore(tasks): auto-fix kind-mismatch for T-KNEW-work', 'diff --git a/docs/planning/tasks/T-KNEW-work.md b/docs/planning/tasks/T-KNEW-work.md
--- a/docs/planning/tasks/T-KNEW-work.md
+++ b/docs/planning/tasks/T-KNEW-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/discounts.py` | modify | Take them off first. |
+| `src/discounts.py` | new | Take them off first. |
 
 ## Acceptance criteria
 
', '["`src/discounts.py` is to be modified, but it has never existed, nor has anything like it. Change the Kind to `new`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-KNEW-work.md", "choices": {"1c3e15da2536986d": "kind:new"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-KNEW-work.md", "c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e"]]', '["kind-mismatch"]', '["59f9d0343f791dce"]', '[]', false, NULL, NULL, '2027-01-01 06:32:54.837852', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(35, '100d7dcd9c69c41c5507', 1, 'decision', 'pending', 'T-STAT', 'docs/planning/tasks/T-STAT-work.md', 'chore(tasks): resolve frontmatter for T-STAT-work', 'diff --git a/docs/planning/tasks/T-STAT-work.md b/docs/planning/tasks/T-STAT-work.md
--- a/docs/planning/tasks/T-STAT-work.md
+++ b/docs/planning/tasks/T-STAT-work.md
@@ -2,7 +2,7 @@
 type: task
 schema_version: ''5''
 id: T-STAT
-status: open/redy
+status: open/ready
 created: ''2026-12-07''
 impact: medium
 complexity: small
', '["`open/redy` is not a status. Set `status` to `open/ready`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-STAT-work.md", "choices": {"1d168a3224c8ce64": "set:open/ready"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-STAT-work.md", "c287182f4328f07ac2b744121c8d7837d42cf4ba"]]', '["frontmatter"]', '["e2fe79dcf18d7230"]', '[]', false, NULL, NULL, '2027-01-01 06:32:58.441676', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(37, 'd8434f058deba466cb7d', 1, 'decision', 'pending', 'T-LIST', 'docs/planning/tasks/T-LIST-work.md', 'chore(tasks): resolve cell-format for T-LIST-work', 'diff --git a/docs/planning/tasks/T-LIST-work.md b/docs/planning/tasks/T-LIST-work.md
--- a/docs/planning/tasks/T-LIST-work.md
+++ b/docs/planning/tasks/T-LIST-work.md
@@ -25,7 +25,9 @@
 
 ## Files to touch
 
-- `src/tax.py`: round once
+| Location | Kind | Change |
+|---|---|---|
+| `src/tax.py` | modify | round once |
 
 ## Acceptance criteria
 
', '["Files to touch is a list, and schema 5 needs a table. Turn the list into a table."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-LIST-work.md", "choices": {"23ee50965dbb635d": "make-table"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-LIST-work.md", "d9cfa5e86d19183a6618e0794a6d8708050b441f"]]', '["cell-format"]', '["a746ce97bf6af0a9"]', '[]', false, NULL, NULL, '2027-01-01 06:32:59.888945', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(44, '7bc5fd5861e24f435191', 1, 'decision', 'pending', 'T-ASKS', 'docs/planning/tasks/T-ASKS-work.md', 'chore(tasks): resolve acceptance-format,misname,placeholder for T-ASKS-work', 'diff --git a/docs/planning/tasks/T-ASKS-work.md b/docs/planning/tasks/T-ASKS-work.md
--- a/docs/planning/tasks/T-ASKS-work.md
+++ b/docs/planning/tasks/T-ASKS-work.md
@@ -11,13 +11,13 @@
 
 ## Goal
 
-Totals are out by TBD cents.
+Totals are out by src/tax.py cents.
 
 ## Today
 
 | Location | Role today |
 |---|---|
-| `src/taxes.py` | Rounds. |
+| `src/tax.py` | Rounds. |
 
 ## Approach
 
@@ -31,6 +31,8 @@
 
 ## Acceptance criteria
 
+- [ ] AC-1: src/tax.py
+
 
 
 ## Out of scope
', '["Goal has an unfilled placeholder: \u201cTBD\u201d. Fill it in.", "`src/taxes.py` has never existed in this repository. Cite `src/tax.py`.", "There are no acceptance criteria. Fill it in."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-ASKS-work.md", "choices": {}, "values": {"aada910e7bace385": "src/tax.py", "ab2940674bc4a464": "src/tax.py", "9b7e166b92c5493a": "src/tax.py"}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-ASKS-work.md", "4daae7373a70c93fec8f511fe211fe0e4697ab5c"]]', '["acceptance-format", "misname", "placeholder"]', '["218b32d42d06196f"]', '[]', false, NULL, NULL, '2027-01-01 06:33:06.541715', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(28, '2a8f9b3d8e6259e16210', 1, 'decision', 'pending', 'T-GLOB', 'docs/planning/tasks/T-GLOB-work.md', 'chore(tasks): resolve cell-format for T-GLOB-work', 'diff --git a/docs/planning/tasks/T-GLOB-work.md b/docs/planning/tasks/T-GLOB-work.md
--- a/docs/planning/tasks/T-GLOB-work.md
+++ b/docs/planning/tasks/T-GLOB-work.md
@@ -17,7 +17,7 @@
 
 | Location | Role today |
 |---|---|
-| `src/*.py#total` | Adds up. |
+| `src/*.py` | (`total`) Adds up. |
 
 ## Approach
 
', '["A glob cannot take a symbol. Move the symbol to the note."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-GLOB-work.md", "choices": {"30205032afa3c96c": "move-symbol"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-GLOB-work.md", "719c8f0de4812fab5e4747f436458701453278f1"]]', '["cell-format"]', '["46d0a59aea6e2089"]', '[]', false, NULL, NULL, '2027-01-01 06:32:52.565571', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(29, 'c022c92e1127129c2610', 1, 'decision', 'pending', 'T-MANY', 'docs/planning/tasks/T-MANY-work.md', 'chore(tasks): resolve cell-format for T-MANY-work', 'diff --git a/docs/planning/tasks/T-MANY-work.md b/docs/planning/tasks/T-MANY-work.md
--- a/docs/planning/tasks/T-MANY-work.md
+++ b/docs/planning/tasks/T-MANY-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py` or `src/pdf.py` | modify | Round once. |
+| `src/tax.py` | modify | or `src/pdf.py` — Round once. |
 
 ## Acceptance criteria
 
', '["The Location cell has a remark after `src/tax.py`. Move the remark to the note."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-MANY-work.md", "choices": {"81ad6b68f9aaaf5e": "move-remark"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-MANY-work.md", "f3a4d764ae5ffeede9211ca2774d976e97e49b37"]]', '["cell-format"]', '["228e4166095c1eb7"]', '[]', false, NULL, NULL, '2027-01-01 06:32:53.423857', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(33, '02c35de77dac52aef095', 1, 'decision', 'pending', 'T-USED', 'docs/planning/tasks/T-USED-work.md', 'chore(tasks): resolve reused-path for T-USED-work', 'diff --git a/docs/planning/tasks/T-USED-work.md b/docs/planning/tasks/T-USED-work.md
--- a/docs/planning/tasks/T-USED-work.md
+++ b/docs/planning/tasks/T-USED-work.md
@@ -17,7 +17,7 @@
 
 | Location | Role today |
 |---|---|
-| `settings.toml` | Holds the company''s details. |
+| `src/settings.toml` | Holds the company''s details. |
 
 ## Approach
 
', '["`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant. Cite `src/settings.toml`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-USED-work.md", "choices": {"a2efadc191759c0c": "cite:src/settings.toml"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-USED-work.md", "2d196dbfbd6a67eeb8865b9f45267265b034af83"]]', '["reused-path"]', '["775d9f3ff58f52d2"]', '[]', false, NULL, NULL, '2027-01-01 06:32:56.778061', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(39, '68b02b62353a27d38447', 1, 'decision', 'pending', 'T-CUS9', 'docs/planning/tasks/T-CUS9-merge-duplicate-customers.md', 'chore(tasks): resolve misname for T-CUS9-merge-duplicate-customers', 'diff --git a/docs/planning/tasks/T-CUS9-merge-duplicate-customers.md b/docs/planning/tasks/T-CUS9-merge-duplicate-customers.md
--- a/docs/planning/tasks/T-CUS9-merge-duplicate-customers.md
+++ b/docs/planning/tasks/T-CUS9-merge-duplicate-customers.md
@@ -18,7 +18,7 @@
 
 | Location | Role today |
 |---|---|
-| `src/customer.py` | Looks customers up by name. |
+| `src/customers.py` | Looks customers up by name. |
 
 ## Approach
 
@@ -29,7 +29,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/customer.py` | modify | Add a merge that moves invoices over. |
+| `src/customers.py` | modify | Add a merge that moves invoices over. |
 
 ## Acceptance criteria
 
', '["`src/customer.py` has never existed in this repository. Cite `src/customers.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "choices": {"a265a2e9b6df710a": "cite:src/customers.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "205de547b03f01a84a24f192fdbcdde1e80374dc"]]', '["misname"]', '["66a7b504a40db87f"]', '[]', false, NULL, NULL, '2027-01-01 06:33:02.055242', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(41, '57ced7343ae01ef61c43', 1, 'decision', 'pending', 'T-ZIP4', 'docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md', 'chore(tasks): resolve untracked-path for T-ZIP4-ship-a-smaller-bundle', 'diff --git a/docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md b/docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md
--- a/docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md
+++ b/docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md
@@ -19,7 +19,8 @@
 | Location | Role today |
 |---|---|
 | `portal/build.js` | Bundles the portal. |
-| `dist/` | The built bundle, 2 MB today. |
+
+`dist/`: The built bundle, 2 MB today.
 
 ## Approach
 
', '["Git ignores `dist/`, so a fresh checkout does not have it. Say it in a sentence below the table."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "choices": {"a6913bf7b01ac8b8": "make-sentence"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "2aa57a1ff95543223ce0dd4344863c00f5623ed9"]]', '["untracked-path"]', '["caba4509c89a9efc"]', '[]', false, NULL, NULL, '2027-01-01 06:33:03.873421', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(30, 'a03fe5baf988ebfd0ce4', 1, 'fix', 'pending', 'T-KIND', 'docs/planning/tasks/T-KIND-work.md', 'chore(tasks): auto-fix kind-mismatch for T-KIND-work', 'diff --git a/docs/planning/tasks/T-KIND-work.md b/docs/planning/tasks/T-KIND-work.md
--- a/docs/planning/tasks/T-KIND-work.md
+++ b/docs/planning/tasks/T-KIND-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py` | new | Round once. |
+| `src/tax.py` | modify | Round once. |
 
 ## Acceptance criteria
 
', '["`src/tax.py` is marked `new`, but it was there before the task was written. Change the Kind to `modify`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-KIND-work.md", "choices": {"7211a8a5756710dc": "kind:modify"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-KIND-work.md", "68cec804cd6374c3b2973477d5923371f028126f"]]', '["kind-mismatch"]', '["41f76cb77378c26d"]', '[]', false, NULL, NULL, '2027-01-01 06:32:53.816162', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(32, '68cc5e71917c618c9cff', 1, 'decision', 'pending', 'T-DROP', 'docs/planning/tasks/T-DROP-work.md', 'chore(tasks): resolve deleted-path for T-DROP-work', 'diff --git a/docs/planning/tasks/T-DROP-work.md b/docs/planning/tasks/T-DROP-work.md
--- a/docs/planning/tasks/T-DROP-work.md
+++ b/docs/planning/tasks/T-DROP-work.md
@@ -28,7 +28,7 @@
 | Location | Kind | Change |
 |---|---|---|
 | `src/tax.py` | modify | Round once. |
-| `legacy/queue.py` | delete | It is unused. |
+| `src/jobs/queue.py` | delete | It is unused. |
 
 ## Acceptance criteria
 
', '["`legacy/queue.py` was deleted on 2026-12-20. Cite `src/jobs/queue.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-DROP-work.md", "choices": {"21826cd54dbfc725": "cite:src/jobs/queue.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-DROP-work.md", "e0640bc1d795b2a79eb5d5423999fa6df5568d73"]]', '["deleted-path"]', '["670822ac0049f9ac"]', '[]', false, NULL, NULL, '2027-01-01 06:32:56.066391', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(34, '111421c69b00c6037ba0', 1, 'decision', 'pending', 'T-TEXT', 'docs/planning/tasks/T-TEXT-work.md', 'chore(tasks): resolve stale-mention for T-TEXT-work', 'diff --git a/docs/planning/tasks/T-TEXT-work.md b/docs/planning/tasks/T-TEXT-work.md
--- a/docs/planning/tasks/T-TEXT-work.md
+++ b/docs/planning/tasks/T-TEXT-work.md
@@ -21,7 +21,7 @@
 
 ## Approach
 
-1. Call `lib/export.py` once a month.
+1. Call `src/reports/export.py` once a month.
 
 ## Files to touch
 
', '["The text mentions `lib/export.py`, which has moved to `src/reports/export.py`. Cite `src/reports/export.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-TEXT-work.md", "choices": {"95d16275a851c9ee": "cite:src/reports/export.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-TEXT-work.md", "68301ab8d59876173c7d2d54b28f10c0414fcdd8"]]', '["stale-mention"]', '["f0b59b210649260d"]', '[]', false, NULL, NULL, '2027-01-01 06:32:57.595208', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(38, '1d0dc3584c0554b7cfad', 1, 'decision', 'pending', 'T-SYN6', 'docs/planning/tasks/T-SYN6-retry-bank-sync.md', 'chore(tasks): resolve deleted-path for T-SYN6-retry-bank-sync', 'diff --git a/docs/planning/tasks/T-SYN6-retry-bank-sync.md b/docs/planning/tasks/T-SYN6-retry-bank-sync.md
--- a/docs/planning/tasks/T-SYN6-retry-bank-sync.md
+++ b/docs/planning/tasks/T-SYN6-retry-bank-sync.md
@@ -18,8 +18,8 @@
 
 | Location | Role today |
 |---|---|
-| `legacy/sync.py` | Fetches statements once. |
-| `legacy/queue.py` | Runs it nightly. |
+| `src/jobs/sync.py` | Fetches statements once. |
+| `src/jobs/queue.py` | Runs it nightly. |
 
 ## Approach
 
@@ -30,7 +30,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `legacy/sync.py` | modify | Retry three times, backing off. |
+| `src/jobs/sync.py` | modify | Retry three times, backing off. |
 
 ## Acceptance criteria
 
', '["`legacy/sync.py` was deleted on 2026-12-20. Cite `src/jobs/sync.py`.", "`legacy/queue.py` was deleted on 2026-12-20. Cite `src/jobs/queue.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-SYN6-retry-bank-sync.md", "choices": {"556a64b5d27b7ee2": "cite:src/jobs/sync.py", "72bc9c2557cebeee": "cite:src/jobs/queue.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-SYN6-retry-bank-sync.md", "6f8fb7757bbb5f18e41702df4d144904725683ad"]]', '["deleted-path"]', '["670822ac0049f9ac", "a9d75e423e6daeb6"]', '[]', false, NULL, NULL, '2027-01-01 06:33:00.737633', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(40, 'd60c9f088139fc7b9b8f', 1, 'decision', 'pending', 'T-SYM3', 'docs/planning/tasks/T-SYM3-currency-symbols.md', 'chore(tasks): resolve missing-dependency for T-SYM3-currency-symbols', 'diff --git a/docs/planning/tasks/T-SYM3-currency-symbols.md b/docs/planning/tasks/T-SYM3-currency-symbols.md
--- a/docs/planning/tasks/T-SYM3-currency-symbols.md
+++ b/docs/planning/tasks/T-SYM3-currency-symbols.md
@@ -7,6 +7,8 @@
 impact: low
 complexity: small
 autonomy: autonomous/pr
+depends_on:
+- ''[[T-CUR1-add-currencies]]''
 ---
 # Print currency symbols in the customer''s locale
 
', '["T-CUR1 will create `src/currency.py`, but this task does not depend on it. Depend on T-CUR1."]', 'Ready, but waits on T-CUR1.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-SYM3-currency-symbols.md", "choices": {"0ca7379ff45265ea": "depend-on:T-CUR1"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-SYM3-currency-symbols.md", "3214823488fe474ac48191435d7fce207acbfb68"]]', '["missing-dependency"]', '["4ec02f8f52652e52"]', '[{"class": "waiting", "blocking": false, "line": 21, "message": "`src/currency.py` does not exist yet: T-CUR1, which this task waits on, will create it.", "fix": null, "suggestion": "Nothing to do.", "evidence": []}]', false, NULL, NULL, '2027-01-01 06:33:02.857233', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(46, 'acf92602e561755ca363', 1, 'decision', 'pending', 'T-SEEN', 'docs/planning/tasks/T-SEEN-work.md', 'chore(tasks): confirm T-SEEN-work is still right', 'diff --git a/docs/planning/tasks/T-SEEN-work.md b/docs/planning/tasks/T-SEEN-work.md
--- a/docs/planning/tasks/T-SEEN-work.md
+++ b/docs/planning/tasks/T-SEEN-work.md
@@ -6,6 +6,7 @@
 created: ''2026-12-07''
 impact: medium
 complexity: small
+last_reviewed: ''2027-01-01''
 ---
 # Round totals once
 
', '["Reviewed, and found to be still right."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-SEEN-work.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": "2027-01-01", "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-SEEN-work.md", "8c2f9c900a60c8b68d6dde8d99a74eecc00ab274"]]', '[]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:33:07.533814', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(49, 'acf8c4dc364e3856485d', 1, 'edit', 'pending', 'T-CFG8', 'docs/planning/tasks/T-CFG8-configurable-terms.md', 'chore(tasks): edit T-CFG8-configurable-terms', 'diff --git a/docs/planning/tasks/T-CFG8-configurable-terms.md b/docs/planning/tasks/T-CFG8-configurable-terms.md
--- a/docs/planning/tasks/T-CFG8-configurable-terms.md
+++ b/docs/planning/tasks/T-CFG8-configurable-terms.md
@@ -12,7 +12,7 @@
 
 ## Goal
 
-Thirty days is written into the code, as `lib/export.py` shows in its footer.
+30 days is written into the code, as `lib/export.py` shows in its footer.
 
 ## Today
 
', '[]', '1 gap remains.', '{"recipe": "Rewrite", "path": "docs/planning/tasks/T-CFG8-configurable-terms.md", "text": "---\r\ntype: task\r\nschema_version: ''5''\r\nid: T-CFG8\r\nstatus: planning/draft\r\ncreated: ''2026-12-07''\r\nimpact: medium\r\ncomplexity: small\r\nautonomy: autonomous/pr\r\n---\r\n# Make payment terms configurable\r\n\r\n## Goal\r\n\r\n30 days is written into the code, as `lib/export.py` shows in its footer.\r\n\r\n## Today\r\n\r\n| Location | Role today |\r\n|---|---|\r\n| `settings.toml` | Holds the company''s details. |\r\n| `src/invoice.py#default_terms` | Returns 30. |\r\n\r\n## Approach\r\n\r\n1. Add `terms_days`.\r\n2. Cover it with a test.\r\n\r\n## Files to touch\r\n\r\n| Location | Kind | Change |\r\n|---|---|---|\r\n| `settings.toml` | modify | Add `terms_days`. |\r\n\r\n## Acceptance criteria\r\n\r\n- Terms of 14 days show on a new invoice.\r\n\r\n## Out of scope\r\n\r\n- none\r\n", "base_blob": "5f3d7ebbf8832ca8496eecba3ee123960d6548e7", "from_browser": true, "accept": false, "amends": ""}', '[["docs/planning/tasks/T-CFG8-configurable-terms.md", "5f3d7ebbf8832ca8496eecba3ee123960d6548e7"]]', '[]', '[]', '[{"class": "acceptance-format", "blocking": true, "line": 37, "message": "1 of the 1 acceptance criteria are not checkboxes.", "fix": "safe", "suggestion": "Make them `- [ ] AC-n:` items.", "evidence": []}, {"class": "stale-mention", "blocking": false, "line": 15, "message": "The text mentions `lib/export.py`, which has moved to `src/reports/export.py`.", "fix": "suggested", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}, {"class": "reused-path", "blocking": false, "line": 21, "message": "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", "fix": "suggested", "suggestion": "Cite `src/settings.toml`.", "evidence": ["Moved `settings.toml` to `src/settings.toml` (100% alike) in 286fa332be, Keep the company''s details with the code"]}, {"class": "stale-symbol", "blocking": false, "line": 22, "message": "`src/invoice.py` does not mention `default_terms`.", "fix": null, "suggestion": "Check whether it was renamed or moved.", "evidence": []}]', false, NULL, NULL, '2027-01-01 06:33:09.070378', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(45, '6eb8966002f9b0ddb10c', 1, 'decision', 'pending', 'T-MOVE', 'docs/planning/tasks/T-MOVE-work.md', 'chore(tasks): retarget legacy to src/jobs in T-MOVE-work', 'diff --git a/docs/planning/tasks/T-MOVE-work.md b/docs/planning/tasks/T-MOVE-work.md
--- a/docs/planning/tasks/T-MOVE-work.md
+++ b/docs/planning/tasks/T-MOVE-work.md
@@ -17,7 +17,7 @@
 
 | Location | Role today |
 |---|---|
-| `legacy/sync.py` | Fetches. |
+| `src/jobs/sync.py` | Fetches. |
 
 ## Approach
 
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `legacy/queue.py` | modify | Bound it. |
+| `src/jobs/queue.py` | modify | Bound it. |
 
 ## Acceptance criteria
 
', '[]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-MOVE-work.md", "choices": {}, "values": {}, "retarget": ["legacy", "src/jobs"], "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-MOVE-work.md", "6ae257e4fba7c0aa40ac73749af44b8ca98accd4"]]', '[]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:33:07.030888', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(47, 'a232784c99dae2db7fe5', 1, 'flag', 'pending', 'T-FLAG', 'docs/planning/tasks/T-FLAG-work.md', 'chore(tasks): send T-FLAG-work to needs-definition', 'diff --git a/docs/planning/tasks/T-FLAG-work.md b/docs/planning/tasks/T-FLAG-work.md
--- a/docs/planning/tasks/T-FLAG-work.md
+++ b/docs/planning/tasks/T-FLAG-work.md
@@ -2,10 +2,12 @@
 type: task
 schema_version: ''5''
 id: T-FLAG
-status: open/ready
+status: planning/needs-definition
 created: ''2026-12-07''
 impact: medium
 complexity: small
+definition_gap: ''There are no acceptance criteria. Fix: Write each criterion as `- [ ] AC-1:
+  …`. Say which totals.''
 ---
 # Round totals once
 
', '["There are no acceptance criteria. Fix: Write each criterion as `- [ ] AC-1: \u2026`."]', '2 gaps remain.', '{"recipe": "Flag", "path": "docs/planning/tasks/T-FLAG-work.md", "note": "Say which totals."}', '[["docs/planning/tasks/T-FLAG-work.md", "bf9f262952a4c3cf780dc769f31e8a6fd90402bb"]]', '[]', '[]', '[{"class": "recorded-gap", "blocking": true, "line": 9, "message": "The recorded gap raises more than the checks explain.", "fix": null, "suggestion": "Rewrite the task, or accept it as defined.", "evidence": ["Say which totals."]}, {"class": "acceptance-format", "blocking": true, "line": 32, "message": "There are no acceptance criteria.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}]', false, NULL, NULL, '2027-01-01 06:33:08.067559', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(48, '51179a303135dd6e2462', 1, 'close', 'pending', 'T-SHUT', 'docs/planning/tasks/T-SHUT-work.md', 'chore(tasks): close T-SHUT-work as obsoleted', 'diff --git a/docs/planning/tasks/T-SHUT-work.md b/docs/planning/tasks/T-SHUT-work.md
--- a/docs/planning/tasks/T-SHUT-work.md
+++ b/docs/planning/tasks/T-SHUT-work.md
@@ -2,10 +2,12 @@
 type: task
 schema_version: ''5''
 id: T-SHUT
-status: open/ready
+status: closed/obsoleted
 created: ''2026-12-07''
 impact: medium
 complexity: small
+last_reviewed: ''2027-01-01''
+completion_note: The new ledger rounds for us.
 ---
 # Round totals once
 
', '["The new ledger rounds for us."]', 'T-SHUT becomes `closed/obsoleted`.', '{"recipe": "Close", "path": "docs/planning/tasks/T-SHUT-work.md", "status": "closed/obsoleted", "note": "The new ledger rounds for us.", "day": "2027-01-01", "pull_request": ""}', '[["docs/planning/tasks/T-SHUT-work.md", "6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37"]]', '[]', '[]', '[]', false, NULL, NULL, '2027-01-01 06:33:08.597033', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(50, '94f349e1bf01e06c0652', 2, 'fix', 'applying', 'T-RND2', 'docs/planning/tasks/T-RND2-round-tax-once.md', 'chore(tasks): auto-fix cell-format for T-RND2-round-tax-once', 'diff --git a/docs/planning/tasks/T-RND2-round-tax-once.md b/docs/planning/tasks/T-RND2-round-tax-once.md
--- a/docs/planning/tasks/T-RND2-round-tax-once.md
+++ b/docs/planning/tasks/T-RND2-round-tax-once.md
@@ -29,7 +29,8 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py`, `src/invoice.py` | modify | Sum first, then round. |
+| `src/tax.py` | modify | Sum first, then round. |
+| `src/invoice.py` | modify | Sum first, then round. |
 
 ## Acceptance criteria
 
', '["One Location cell holds 2 paths. Split it into 2 rows."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-RND2-round-tax-once.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-RND2-round-tax-once.md", "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2"]]', '["cell-format"]', '["5433c74f21e2934f"]', '[]', false, NULL, NULL, '2027-01-01 06:33:17.958494', 'operator <operator@example.com>', '2027-01-01 06:33:18.444805', NULL, false, NULL, NULL, 'null', NULL, NULL, NULL, NULL),
	(51, '045f3331a79b1b6e2ba6', 1, 'fix', 'applying', 'T-LOG5', 'docs/planning/tasks/T-LOG5-log-failed-payments.md', 'chore(tasks): auto-fix frontmatter for T-LOG5-log-failed-payments', 'diff --git a/docs/planning/tasks/T-LOG5-log-failed-payments.md b/docs/planning/tasks/T-LOG5-log-failed-payments.md
--- a/docs/planning/tasks/T-LOG5-log-failed-payments.md
+++ b/docs/planning/tasks/T-LOG5-log-failed-payments.md
@@ -7,7 +7,7 @@
 impact: low
 complexity: small
 autonomy: autonomous/pr
-tags: [@billing, support]
+tags: [''@billing'', support]
 ---
 # Log failed payments
 
', '["The front matter is not valid YAML: found character that cannot start any token. Put the value in quotes."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-LOG5-log-failed-payments.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}', '[["docs/planning/tasks/T-LOG5-log-failed-payments.md", "c74791140c85c27025731a0e2764187af864979f"]]', '["frontmatter"]', '["7aa5062c8281ac0f"]', '[]', false, NULL, NULL, '2027-01-01 06:33:25.026877', 'operator <operator@example.com>', '2027-01-01 06:33:25.504211', NULL, false, NULL, NULL, 'null', NULL, NULL, NULL, NULL);
INSERT INTO public.rejections VALUES
	('4204a3245038e85c5069', 'dd8646049fefae52', 1, 'T-VAT4', 'It was undone.'),
	('605caebfe48e9070e31d', '5433c74f21e2934f', 1, 'T-RND2', 'Keep the two files on one row.');
INSERT INTO public.runs VALUES
	(1, '69091cc4ad0f7cb60ee3', 1, 'T-REM3', 'task-work', 'Pushed.
TASK-WORK-DONE pr=#38
', '{"outcome": "success", "problems": [], "unverified": ["That pull request #38 exists."], "marker": "TASK-WORK-DONE pr=#38", "cause": null, "pull_request": 38, "task": null}', '2027-01-01 06:32:47.900401', 'agent <agent@example.com>', NULL, NULL),
	(2, 'b4a2ad567ef25b4dfe44', 1, 'T-NUM1', 'task-work', 'Permission to use Skill has been denied.
', '{"outcome": "invalid", "problems": ["The output has no marker line. `task-work` ends on one such as `TASK-WORK-DONE pr=#<n>`.", "Missing grant: permission to use `Skill` was denied, so check `allowed-tools` in the skill that dispatched this run."], "unverified": [], "marker": null, "cause": "Missing grant: permission to use `Skill` was denied, so check `allowed-tools` in the skill that dispatched this run.", "pull_request": null, "task": null}', '2027-01-01 06:32:48.195556', 'agent <agent@example.com>', NULL, NULL);
INSERT INTO public.safe_fixes VALUES
	(6, 'b9adc0192c4e4d6a'),
	(6, '4f793080bc0af74a'),
	(7, '419018078b41636e'),
	(9, 'df68322411297b4d'),
	(9, 'f9e823723ef74988'),
	(9, '1465e71476a50d91'),
	(20, '41f76cb77378c26d'),
	(21, '59f9d0343f791dce'),
	(25, '7aa5062c8281ac0f'),
	(36, '5433c74f21e2934f'),
	(52, 'dd8646049fefae52'),
	(56, 'd886732e2d881afc'),
	(57, '5433c74f21e2934f');
INSERT INTO public.sign_ins VALUES
	('7b998daf08650295d2ffdead6053d9ba70a2e8a32d5908a56843c8ad3e07d4f6', 1, '2027-01-15 06:33:09.300816');
INSERT INTO public.snoozes VALUES
	(1, 1, 'docs/planning/tasks/T-QUE7-bound-the-sync-queue.md', '2999-01-01', NULL),
	(2, 1, 'docs/planning/tasks/T-FST7-faster-statements.md', NULL, '58c2026703a2e0f3886f25a4a922d06c88b2e22a');
INSERT INTO public.stays VALUES
	(1, 0, 'open/ready', 'b8d8027500b075c46474d2e24371fc27507d02ec', 1796780514, NULL),
	(2, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(4, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(6, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(7, 0, 'planning/draft', 'afeb779f780fc5585abe0ba0e72feebe1bc89591', 1796974914, NULL),
	(8, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(9, 0, 'open/ready', '1ac009bd29a65148df9d3db76414098c4338edb2', 1796629314, NULL),
	(10, 0, 'open/ready', 'bb6174b1cc89b4a683c2a2c258bf0ca5f948e8a9', 1796823714, NULL),
	(11, 0, 'open/ready', '5f82fcd2b6b285e85bf3e5efc1e6bf208f9a2657', 1796802114, NULL),
	(13, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(15, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(16, 0, 'open/ready', 'e2b5f99235159e12d23b52d017a3bb950ce7f5a4', 1796910114, NULL),
	(17, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(18, 0, 'open/ready', '7ab25e20ddf0d8a60e864a9164b785faa68b1169', 1796953314, 1797925314),
	(18, 1, 'planning/needs-definition', '50b120fa6752deec20a52a6c3a347c6a68af191b', 1797925314, NULL),
	(19, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(20, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(21, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(23, 0, 'open/ready', '716996b96087c13870777581ca3d6f119043c2ea', 1797039714, 1798011714),
	(23, 1, 'in-progress', '1e46923d3d47e835c613dc4d59776fa1ca528356', 1798011714, NULL),
	(24, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(25, 0, 'open/ready', '6950ac4f2db73981721d473c177946229ff35397', 1796715714, NULL),
	(26, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(27, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(28, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(29, 0, 'open/ready', '1ac9a03671ce14bc8a53f4dc9586aa59a3413c56', 1797018114, 1798270914),
	(29, 1, 'in-progress', '0dab843100cd777fbcbae3ebe5bbc71d88f7eff5', 1798270914, NULL),
	(30, 0, 'in-progress', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(31, 0, 'open/ready', '4764c21e3fbf104a5784bcef7cc91b44c954137d', 1796758914, NULL),
	(32, 0, 'open/ready', '41e5994a9f18fb1c7ab92935d44f7468bd60733a', 1796845314, NULL),
	(33, 0, 'open/ready', 'edb0c358624d3af71075b5e3d68c51fa50152d17', 1796996514, 1798184514),
	(33, 1, 'in-progress', '2b94c6bbd6a4a339d71350ee61af1c1fa362ef24', 1798184514, NULL),
	(34, 0, 'open/ready', '4ff49d8fa449163073913e6ec5e4b39ac3c759b6', 1797061314, 1797234114),
	(34, 1, 'in-progress', 'c2dda48836ae93f1de869b3e545f890e48adc0ee', 1797234114, 1797277314),
	(34, 2, 'closed/done', 'bea255eb6d833c79bc291cf0fe07270b3d5abead', 1797277314, NULL),
	(35, 0, 'closed/done', 'c43f4f94f34a5fcd3957fda432985ed7c69ef58a', 1798270914, NULL),
	(36, 0, 'open/ready', 'cac5ddb2c10fed52090a1ece73392240f4f68261', 1796650914, NULL),
	(37, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(38, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(39, 0, 'open/redy', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(40, 0, 'open/ready', '291eb07283919848ef0e5ca40d9b47bf4bafa72a', 1796866914, NULL),
	(41, 0, 'open/ready', 'ee816020e26be77d0c13fffc7437fca0cd57a191', 1796737314, NULL),
	(42, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(43, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(45, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(46, 0, 'open/ready', 'b960d99dfdd5bb59f6e83183ab16b853ad7079fa', 1796888514, NULL),
	(47, 0, 'open/ready', 'cff015a23083cf04c989bc057dc41f96b961ad83', 1796672514, 1797838914),
	(47, 1, 'planning/needs-definition', '98dac0c039a37d6f726b8bef3f6b07b77fc1c09e', 1797838914, 1798270914),
	(47, 2, 'open/ready', '6d819822688c1324448c036829e4f623bb090279', 1798270914, NULL),
	(48, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, 1798270914),
	(48, 1, 'closed/wontdo', '358a6b12281691d31be05aa0b2fb18ab09026ad7', 1798270914, NULL),
	(49, 0, 'planning/draft', '8374890d7d3ae26a701f90e5e75164a0dc0af424', 1798270914, NULL),
	(50, 0, 'open/ready', 'd1c9b4f3b82296054c7d274fdafe3653bb15a9ac', 1796931714, NULL),
	(52, 0, 'open/ready', '7a098eb53c31b35dcf2b9889e13b3e16391dd02b', 1796694114, NULL),
	(53, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(54, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(55, 0, 'open/ready', '1ac009bd29a65148df9d3db76414098c4338edb2', 1796629314, NULL),
	(56, 0, 'open/ready', 'cff015a23083cf04c989bc057dc41f96b961ad83', 1796672514, NULL),
	(57, 0, 'open/ready', 'cac5ddb2c10fed52090a1ece73392240f4f68261', 1796650914, NULL);


INSERT INTO public.tasks VALUES
	(1, 1, 'docs/planning/tasks/T-ALR8-alert-on-failed-sync.md', 'bf103d2a21ae1d47c0d4451d4addd0314ee63dd7', 'T-ALR8', 'T-ALR8-alert-on-failed-sync', 'Send an alert when the sync gives up', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 1, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "id": "T-ALR8", "basename": "T-ALR8-alert-on-failed-sync", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": ["T-SYN6-retry-bank-sync"], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/mail.py", "blob docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "entry src/mail.py", "is_parent docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "tasks_named T-ALR8", "tasks_named T-SYN6-retry-bank-sync", "versions docs/planning/tasks/T-ALR8-alert-on-failed-sync.md"]', '91e1f26b6545c553', false, '["T-SYN6-retry-bank-sync"]', '[]', 'T-ALR000000000008'),
	(2, 1, 'docs/planning/tasks/T-AMND-work.md', 'e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21', 'T-AMND', 'T-AMND-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-AMND-work.md", "id": "T-AMND", "basename": "T-AMND-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-AMND-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-AMND-work.md", "tasks_named T-AMND", "versions docs/planning/tasks/T-AMND-work.md"]', 'c105e24de29e0a73', false, '[]', '[]', 'T-AMND'),
	(4, 1, 'docs/planning/tasks/T-ASKS-work.md', '4daae7373a70c93fec8f511fe211fe0e4697ab5c', 'T-ASKS', 'T-ASKS-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'A placeholder is unfilled, a cited path never existed and the criteria are not a checklist.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 14, "message": "Goal has an unfilled placeholder: \u201cTBD\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "misname", "blocking": true, "line": 20, "message": "`src/taxes.py` has never existed in this repository.", "fix": "suggested", "suggestion": "Cite `src/tax.py`.", "evidence": []}, {"class": "acceptance-format", "blocking": true, "line": 32, "message": "There are no acceptance criteria.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-ASKS-work.md", "id": "T-ASKS", "basename": "T-ASKS-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "arrivals_and_departures src/taxes.py", "blob docs/planning/tasks/T-ASKS-work.md", "children src", "creators src/taxes.py", "departures_under src/taxes.py", "entry src/tax.py", "entry src/taxes.py", "history_is_complete", "is_ignored src/taxes.py", "is_parent docs/planning/tasks/T-ASKS-work.md", "namesakes taxes.py", "tasks_named T-ASKS", "versions docs/planning/tasks/T-ASKS-work.md"]', 'd87eee99e610b7e0', false, '[]', '[["237ee6406420128f", true, "Goal has an unfilled placeholder: \u201cTBD\u201d.", false], ["8e5c8a4ee086d6da", true, "`src/taxes.py` has never existed in this repository.", false], ["7283199d74a71b46", true, "There are no acceptance criteria.", false]]', 'T-ASKS'),
	(6, 1, 'docs/planning/tasks/T-CASE-work.md', '61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478', 'T-CASE', 'T-CASE-work', 'Round totals once', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The front matter has a fault and a table cell is malformed.', NULL, NULL, '[]', '
', '[{"class": "frontmatter", "blocking": true, "line": 5, "message": "The status `Open/Ready` must be in lower case.", "fix": "safe", "suggestion": "Write `open/ready`.", "evidence": []}, {"class": "cell-format", "blocking": true, "line": 30, "message": "The path `src/tax.py` has no backticks.", "fix": "safe", "suggestion": "Put it in backticks.", "evidence": []}]', '{"path": "docs/planning/tasks/T-CASE-work.md", "id": "T-CASE", "basename": "T-CASE-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-CASE-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-CASE-work.md", "tasks_named T-CASE", "versions docs/planning/tasks/T-CASE-work.md"]', 'b78c861e7ab7c693', false, '[]', '[]', 'T-CASE'),
	(7, 1, 'docs/planning/tasks/T-CFG8-configurable-terms.md', '5f3d7ebbf8832ca8496eecba3ee123960d6548e7', 'T-CFG8', 'T-CFG8-configurable-terms', 'Make payment terms configurable', 'planning/draft', 'planning', 5, 'mechanical', 'draft', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '1 of the 1 acceptance criteria are not checkboxes.', NULL, NULL, '[]', '
', '[{"class": "acceptance-format", "blocking": true, "line": 37, "message": "1 of the 1 acceptance criteria are not checkboxes.", "fix": "safe", "suggestion": "Make them `- [ ] AC-n:` items.", "evidence": []}, {"class": "stale-mention", "blocking": false, "line": 15, "message": "The text mentions `lib/export.py`, which has moved to `src/reports/export.py`.", "fix": "suggested", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}, {"class": "reused-path", "blocking": false, "line": 21, "message": "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", "fix": "suggested", "suggestion": "Cite `src/settings.toml`.", "evidence": ["Moved `settings.toml` to `src/settings.toml` (100% alike) in 286fa332be, Keep the company''s details with the code"]}, {"class": "stale-symbol", "blocking": false, "line": 22, "message": "`src/invoice.py` does not mention `default_terms`.", "fix": null, "suggestion": "Check whether it was renamed or moved.", "evidence": []}]', '{"path": "docs/planning/tasks/T-CFG8-configurable-terms.md", "id": "T-CFG8", "basename": "T-CFG8-configurable-terms", "status": "planning/draft", "stage": "planning", "meets_dependencies": false, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures lib/export.py", "arrivals_and_departures settings.toml", "arrivals_and_departures src/invoice.py", "arrivals_and_departures src/reports/export.py", "arrivals_and_departures src/settings.toml", "blob docs/planning/tasks/T-CFG8-configurable-terms.md", "blob src/invoice.py", "creators lib/export.py", "departures_under settings.toml", "entry lib/export.py", "entry settings.toml", "entry src/invoice.py", "entry src/invoice.py#default_terms", "entry src/reports/export.py", "entry src/settings.toml", "is_parent docs/planning/tasks/T-CFG8-configurable-terms.md", "tasks_named T-CFG8", "versions docs/planning/tasks/T-CFG8-configurable-terms.md"]', '76bdad7d0b7ccbe4', false, '[]', '[["5eec2962a580d3b5", false, "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", false]]', 'T-CFG000000000008'),
	(8, 1, 'docs/planning/tasks/T-CODE-work.md', 'b862c988652b324b37689e872b7391343aa236ff', 'T-CODE', 'T-CODE-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'Goal has an unfilled placeholder: “<customer>”.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 14, "message": "Goal has an unfilled placeholder: \u201c<customer>\u201d.", "fix": "suggested", "suggestion": "Write it as code: `<customer>`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-CODE-work.md", "id": "T-CODE", "basename": "T-CODE-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-CODE-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-CODE-work.md", "tasks_named T-CODE", "versions docs/planning/tasks/T-CODE-work.md"]', '9e47e56ed4e6c609', false, '[]', '[["e3340a2ee8955daf", true, "Goal has an unfilled placeholder: \u201c<customer>\u201d.", false]]', 'T-CODE'),
	(9, 1, 'docs/planning/tasks/T-CSV1-export-credit-notes.md', '6290de94eb955cfbe75845f4bc813085be8dbcc9', 'T-CSV1', 'T-CSV1-export-credit-notes', 'Include credit notes in the CSV export', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '3 cited paths have moved.', '1ca902443af55d192dcc147a6cf21e2197ff9f34', 'lib/', '[]', '
', '[{"class": "renamed-path", "blocking": true, "line": 21, "message": "`lib/export.py` has moved to `src/reports/export.py`.", "fix": "safe", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}, {"class": "renamed-path", "blocking": true, "line": 22, "message": "`lib/formats/` has moved to `src/reports/formats/`.", "fix": "safe", "suggestion": "Cite `src/reports/formats/`.", "evidence": ["Moved `lib/formats` to `src/reports/formats` in 1ca902443a, Move the exports under src/reports"]}, {"class": "renamed-path", "blocking": true, "line": 34, "message": "`lib/formats/ledger.py` has moved to `src/reports/formats/ledger.py`.", "fix": "safe", "suggestion": "Cite `src/reports/formats/ledger.py`.", "evidence": ["Moved `lib/formats/ledger.py` to `src/reports/formats/ledger.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}]', '{"path": "docs/planning/tasks/T-CSV1-export-credit-notes.md", "id": "T-CSV1", "basename": "T-CSV1-export-credit-notes", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": ["tests/test_export.py"], "deletes": []}', '["arrivals_and_departures lib/export.py", "arrivals_and_departures lib/formats", "arrivals_and_departures lib/formats/ledger.py", "arrivals_and_departures src/reports/export.py", "arrivals_and_departures src/reports/formats/ledger.py", "arrivals_and_departures src/reports/formats/summary.py", "arrivals_and_departures tests", "arrivals_and_departures tests/test_export.py", "blob docs/planning/tasks/T-CSV1-export-credit-notes.md", "blob src/reports/export.py", "children src/reports/formats", "creators lib/export.py", "creators lib/formats", "creators lib/formats/ledger.py", "creators tests/test_export.py", "departures_under lib/export.py", "departures_under lib/formats", "departures_under lib/formats/ledger.py", "departures_under tests", "departures_under tests/test_export.py", "entry lib/export.py", "entry lib/export.py#to_csv", "entry lib/formats", "entry lib/formats/ledger.py", "entry src/reports/export.py", "entry src/reports/export.py#to_csv", "entry src/reports/formats", "entry src/reports/formats/ledger.py", "entry tests", "entry tests/test_export.py", "is_ignored tests/test_export.py", "is_parent docs/planning/tasks/T-CSV1-export-credit-notes.md", "landing 1ca902443af55d192dcc147a6cf21e2197ff9f34", "tasks_named T-CSV1", "versions docs/planning/tasks/T-CSV1-export-credit-notes.md"]', 'a01a873298d8816e', false, '[]', '[]', 'T-CSV000000000001'),
	(10, 1, 'docs/planning/tasks/T-CUR1-add-currencies.md', '64ff90fbc82f94a9b384841c510a0b4962146af9', 'T-CUR1', 'T-CUR1-add-currencies', 'Invoice in other currencies', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 1, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-CUR1-add-currencies.md", "id": "T-CUR1", "basename": "T-CUR1-add-currencies", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": ["src/currency.py"], "deletes": []}', '["arrivals_and_departures src/currency.py", "arrivals_and_departures src/invoice.py", "blob docs/planning/tasks/T-CUR1-add-currencies.md", "creators src/currency.py", "departures_under src/currency.py", "entry src", "entry src/currency.py", "entry src/invoice.py", "is_ignored src/currency.py", "is_parent docs/planning/tasks/T-CUR1-add-currencies.md", "tasks_named T-CUR1", "versions docs/planning/tasks/T-CUR1-add-currencies.md"]', 'a224b0cde203884f', false, '[]', '[]', 'T-CUR000000000001'),
	(11, 1, 'docs/planning/tasks/T-CUS9-merge-duplicate-customers.md', '205de547b03f01a84a24f192fdbcdde1e80374dc', 'T-CUS9', 'T-CUS9-merge-duplicate-customers', 'Merge duplicate customers', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '`src/customer.py` has never existed in this repository.', NULL, NULL, '[]', '
', '[{"class": "misname", "blocking": true, "line": 21, "message": "`src/customer.py` has never existed in this repository.", "fix": "suggested", "suggestion": "Cite `src/customers.py`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "id": "T-CUS9", "basename": "T-CUS9-merge-duplicate-customers", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/customer.py", "blob docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "children src", "creators src/customer.py", "departures_under src/customer.py", "entry src/customer.py", "entry src/customers.py", "history_is_complete", "is_ignored src/customer.py", "is_parent docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "namesakes customer.py", "tasks_named T-CUS9", "versions docs/planning/tasks/T-CUS9-merge-duplicate-customers.md"]', '9daef6aed53d50cd', false, '[]', '[["946660c01aa12c2f", true, "`src/customer.py` has never existed in this repository.", false]]', 'T-CUS000000000009'),
	(13, 1, 'docs/planning/tasks/T-DROP-work.md', 'e0640bc1d795b2a79eb5d5423999fa6df5568d73', 'T-DROP', 'T-DROP-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '`legacy/queue.py` was deleted on 2026-12-20.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/queue.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 31, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '{"path": "docs/planning/tasks/T-DROP-work.md", "id": "T-DROP", "basename": "T-DROP-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": ["legacy/queue.py"]}', '["arrivals_and_departures legacy/queue.py", "arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-DROP-work.md", "children src/jobs/queue.py", "creators legacy/queue.py", "departures_under legacy/queue.py", "entry legacy/queue.py", "entry src/jobs/queue.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-DROP-work.md", "namesakes queue.py", "tasks_named T-DROP", "versions docs/planning/tasks/T-DROP-work.md", "versions src/jobs/queue.py"]', 'dfbe3ea024fe8672', false, '[]', '[["5b775e6037b1286c", true, "`legacy/queue.py` was deleted on 2026-12-20.", false]]', 'T-DROP'),
	(15, 1, 'docs/planning/tasks/T-EDIT-work.md', '13702a5ac5313a3777ab5316d45cc004a422a83b', 'T-EDIT', 'T-EDIT-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-EDIT-work.md", "id": "T-EDIT", "basename": "T-EDIT-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-EDIT-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-EDIT-work.md", "tasks_named T-EDIT", "versions docs/planning/tasks/T-EDIT-work.md"]', 'c84e0bba749d8e44', false, '[]', '[]', 'T-EDIT'),
	(16, 1, 'docs/planning/tasks/T-FEE5-late-fees.md', '432ba272f1dfbeaac3a9fbd81001ad37fb6523f1', 'T-FEE5', 'T-FEE5-late-fees', 'Add late fees', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'A placeholder is unfilled and a section is missing.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 15, "message": "Goal has an unfilled placeholder: \u201cTBD\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "missing-section", "blocking": true, "line": 38, "message": "The Out of scope section is missing.", "fix": "suggested", "suggestion": "Write `- none`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-FEE5-late-fees.md", "id": "T-FEE5", "basename": "T-FEE5-late-fees", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "blob docs/planning/tasks/T-FEE5-late-fees.md", "entry src/invoice.py", "is_parent docs/planning/tasks/T-FEE5-late-fees.md", "tasks_named T-FEE5", "versions docs/planning/tasks/T-FEE5-late-fees.md"]', '7f0757d97c2b1bee', false, '[]', '[["c3747b963f174ee9", true, "Goal has an unfilled placeholder: \u201cTBD\u201d.", false], ["bd41958975df1af5", true, "The Out of scope section is missing.", false]]', 'T-FEE000000000005'),
	(17, 1, 'docs/planning/tasks/T-FLAG-work.md', 'bf9f262952a4c3cf780dc769f31e8a6fd90402bb', 'T-FLAG', 'T-FLAG-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'There are no acceptance criteria.', NULL, NULL, '[]', '
', '[{"class": "acceptance-format", "blocking": true, "line": 32, "message": "There are no acceptance criteria.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-FLAG-work.md", "id": "T-FLAG", "basename": "T-FLAG-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-FLAG-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-FLAG-work.md", "tasks_named T-FLAG", "versions docs/planning/tasks/T-FLAG-work.md"]', '5bc85916cfb6b068', false, '[]', '[["a0d2982b50bc2ad8", true, "There are no acceptance criteria.", false]]', 'T-FLAG'),
	(18, 1, 'docs/planning/tasks/T-FST7-faster-statements.md', '58c2026703a2e0f3886f25a4a922d06c88b2e22a', 'T-FST7', 'T-FST7-faster-statements', 'Make statements faster', 'planning/needs-definition', 'needs-definition', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'It is flagged as needing definition, but no check finds a fault.', NULL, NULL, '[]', '
', '[{"class": "recorded-gap", "blocking": true, "line": 10, "message": "It is flagged as needing definition, but no check finds a fault.", "fix": null, "suggestion": "Rewrite the task, or accept it as defined.", "evidence": []}, {"class": "vague-criterion", "blocking": false, "line": 37, "message": "A criterion says \u201cAll\u201d without saying of which set.", "fix": null, "suggestion": "Name the set, unless the sentence makes it plain.", "evidence": []}]', '{"path": "docs/planning/tasks/T-FST7-faster-statements.md", "id": "T-FST7", "basename": "T-FST7-faster-statements", "status": "planning/needs-definition", "stage": "needs-definition", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/customers.py", "blob docs/planning/tasks/T-FST7-faster-statements.md", "entry src/customers.py", "is_parent docs/planning/tasks/T-FST7-faster-statements.md", "tasks_named T-FST7", "versions docs/planning/tasks/T-FST7-faster-statements.md"]', '8e9b549f287b0e46', false, '[]', '[["b20c290a6f06411f", true, "It is flagged as needing definition, but no check finds a fault.", false]]', 'T-FST000000000007'),
	(19, 1, 'docs/planning/tasks/T-GLOB-work.md', '719c8f0de4812fab5e4747f436458701453278f1', 'T-GLOB', 'T-GLOB-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'A glob cannot take a symbol.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 20, "message": "A glob cannot take a symbol.", "fix": "suggested", "suggestion": "Move the symbol to the note.", "evidence": []}]', '{"path": "docs/planning/tasks/T-GLOB-work.md", "id": "T-GLOB", "basename": "T-GLOB-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-GLOB-work.md", "blob src/*.py", "entry src/*.py", "entry src/*.py#total", "entry src/tax.py", "glob_matches src/*.py", "is_parent docs/planning/tasks/T-GLOB-work.md", "tasks_named T-GLOB", "versions docs/planning/tasks/T-GLOB-work.md"]', 'c6450937e46911c2', false, '[]', '[["84f31bd5e71da66c", true, "A glob cannot take a symbol.", false]]', 'T-GLOB'),
	(20, 1, 'docs/planning/tasks/T-KIND-work.md', '68cec804cd6374c3b2973477d5923371f028126f', 'T-KIND', 'T-KIND-work', 'Round totals once', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '`src/tax.py` is marked `new`, but it was there before the task was written.', NULL, NULL, '[]', '
', '[{"class": "kind-mismatch", "blocking": true, "line": 30, "message": "`src/tax.py` is marked `new`, but it was there before the task was written.", "fix": "safe", "suggestion": "Change the Kind to `modify`.", "evidence": ["Added `src/tax.py` in 1d414f8a40, Start the invoicing service"]}]', '{"path": "docs/planning/tasks/T-KIND-work.md", "id": "T-KIND", "basename": "T-KIND-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": ["src/tax.py"], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-KIND-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-KIND-work.md", "tasks_named T-KIND", "versions docs/planning/tasks/T-KIND-work.md"]', '2fe883804a0a2da8', false, '[]', '[]', 'T-KIND'),
	(21, 1, 'docs/planning/tasks/T-KNEW-work.md', 'c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e', 'T-KNEW', 'T-KNEW-work', 'Round totals once', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '`src/discounts.py` is to be modified, but it has never existed, nor has anything like it.', NULL, NULL, '[]', '
', '[{"class": "kind-mismatch", "blocking": true, "line": 30, "message": "`src/discounts.py` is to be modified, but it has never existed, nor has anything like it.", "fix": "safe", "suggestion": "Change the Kind to `new`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-KNEW-work.md", "id": "T-KNEW", "basename": "T-KNEW-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/discounts.py", "arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-KNEW-work.md", "children src", "creators src/discounts.py", "departures_under src/discounts.py", "entry src", "entry src/discounts.py", "entry src/tax.py", "history_is_complete", "is_ignored src/discounts.py", "is_parent docs/planning/tasks/T-KNEW-work.md", "namesakes discounts.py", "tasks_named T-KNEW", "versions docs/planning/tasks/T-KNEW-work.md"]', '0ad6107adca3863a', false, '[]', '[]', 'T-KNEW'),
	(23, 1, 'docs/planning/tasks/T-LGO2-logo-on-the-pdf.md', '641d8ce3a38ad4de2814686ea75df8976228ca31', 'T-LGO2', 'T-LGO2-logo-on-the-pdf', 'Put the company''s logo on the PDF', 'in-progress', 'in-progress', 5, 'ready', '', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "id": "T-LGO2", "basename": "T-LGO2-logo-on-the-pdf", "status": "in-progress", "stage": "in-progress", "meets_dependencies": false, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/pdf.py", "blob docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "entry src/pdf.py", "is_parent docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "tasks_named T-LGO2", "versions docs/planning/tasks/T-LGO2-logo-on-the-pdf.md"]', '4c06461be07d9cb1', false, '[]', '[]', 'T-LGO000000000002'),
	(24, 1, 'docs/planning/tasks/T-LIST-work.md', 'd9cfa5e86d19183a6618e0794a6d8708050b441f', 'T-LIST', 'T-LIST-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'Files to touch is a list, and schema 5 needs a table.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 28, "message": "Files to touch is a list, and schema 5 needs a table.", "fix": "suggested", "suggestion": "Turn the list into a table.", "evidence": []}]', '{"path": "docs/planning/tasks/T-LIST-work.md", "id": "T-LIST", "basename": "T-LIST-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": ["src/tax.py"], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-LIST-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-LIST-work.md", "tasks_named T-LIST", "versions docs/planning/tasks/T-LIST-work.md"]', '12610c72488fb0f6', false, '[]', '[["90e3ef18990bac2f", true, "Files to touch is a list, and schema 5 needs a table.", false]]', 'T-LIST'),
	(25, 1, 'docs/planning/tasks/T-LOG5-log-failed-payments.md', 'c74791140c85c27025731a0e2764187af864979f', 'T-LOG5', 'T-LOG5-log-failed-payments', 'Log failed payments', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'The front matter is not valid YAML: found character that cannot start any token.', NULL, NULL, '["@billing", "support"]', '
@billing
support
', '[{"class": "frontmatter", "blocking": true, "line": 10, "message": "The front matter is not valid YAML: found character that cannot start any token.", "fix": "safe", "suggestion": "Put the value in quotes.", "evidence": []}]', '{"path": "docs/planning/tasks/T-LOG5-log-failed-payments.md", "id": "T-LOG5", "basename": "T-LOG5-log-failed-payments", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/payments.py", "blob docs/planning/tasks/T-LOG5-log-failed-payments.md", "entry src/payments.py", "is_parent docs/planning/tasks/T-LOG5-log-failed-payments.md", "tasks_named T-LOG5", "versions docs/planning/tasks/T-LOG5-log-failed-payments.md"]', '039bb3a0dc2e868b', false, '[]', '[]', 'T-LOG000000000005'),
	(26, 1, 'docs/planning/tasks/T-MANY-work.md', 'f3a4d764ae5ffeede9211ca2774d976e97e49b37', 'T-MANY', 'T-MANY-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The Location cell has a remark after `src/tax.py`.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 30, "message": "The Location cell has a remark after `src/tax.py`.", "fix": "suggested", "suggestion": "Move the remark to the note.", "evidence": []}]', '{"path": "docs/planning/tasks/T-MANY-work.md", "id": "T-MANY", "basename": "T-MANY-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-MANY-work.md", "entry src/pdf.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-MANY-work.md", "tasks_named T-MANY", "versions docs/planning/tasks/T-MANY-work.md"]', '8f605af2752b25ea', false, '[]', '[["5dfb7b510c496e0e", true, "The Location cell has a remark after `src/tax.py`.", false]]', 'T-MANY'),
	(27, 1, 'docs/planning/tasks/T-MOVE-work.md', '6ae257e4fba7c0aa40ac73749af44b8ca98accd4', 'T-MOVE', 'T-MOVE-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '2 cited paths were deleted and its premise looks out of date.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 20, "message": "`legacy/sync.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/sync.py`.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "outdated-framing", "blocking": true, "line": 20, "message": "2 of the 2 paths that it cites were deleted since its review on 2026-12-07, so its subject may be gone.", "fix": null, "suggestion": "Rewrite the task, or close it.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed", "Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "deleted-path", "blocking": true, "line": 30, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '{"path": "docs/planning/tasks/T-MOVE-work.md", "id": "T-MOVE", "basename": "T-MOVE-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures legacy/queue.py", "arrivals_and_departures legacy/sync.py", "blob docs/planning/tasks/T-MOVE-work.md", "children src/jobs/queue.py", "children src/jobs/sync.py", "creators legacy/queue.py", "creators legacy/sync.py", "departures_under legacy/queue.py", "departures_under legacy/sync.py", "entry legacy/queue.py", "entry legacy/sync.py", "entry src/jobs/queue.py", "entry src/jobs/sync.py", "is_parent docs/planning/tasks/T-MOVE-work.md", "namesakes queue.py", "namesakes sync.py", "tasks_named T-MOVE", "versions docs/planning/tasks/T-MOVE-work.md", "versions src/jobs/queue.py", "versions src/jobs/sync.py"]', '7539259fd25d4b91', false, '[]', '[["72288266ce2a6a48", true, "`legacy/sync.py` was deleted on 2026-12-20.", false], ["8c1cd36dce080bef", true, "2 of the 2 paths that it cites were deleted since its review on 2026-12-07, so its subject may be gone.", false], ["5b775e6037b1286c", true, "`legacy/queue.py` was deleted on 2026-12-20.", false]]', 'T-MOVE'),
	(28, 1, 'docs/planning/tasks/T-NOTE-work.md', '052708080807e43c7f4ab24dd4d50ecbe090499a', 'T-NOTE', 'T-NOTE-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The Location cell has a remark after `src/tax.py`.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 30, "message": "The Location cell has a remark after `src/tax.py`.", "fix": "suggested", "suggestion": "Move the remark to the note.", "evidence": []}]', '{"path": "docs/planning/tasks/T-NOTE-work.md", "id": "T-NOTE", "basename": "T-NOTE-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-NOTE-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-NOTE-work.md", "tasks_named T-NOTE", "versions docs/planning/tasks/T-NOTE-work.md"]', '884c068ebca4a9ce', false, '[]', '[["b05a4bcd56773bf9", true, "The Location cell has a remark after `src/tax.py`.", false]]', 'T-NOTE'),
	(29, 1, 'docs/planning/tasks/T-NUM1-gapless-numbers.md', '6cf942289d1adc4a3b0595522e5ee5406063521b', 'T-NUM1', 'T-NUM1-gapless-numbers', 'Number invoices without gaps', 'in-progress', 'in-progress', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-NUM1-gapless-numbers.md", "id": "T-NUM1", "basename": "T-NUM1-gapless-numbers", "status": "in-progress", "stage": "in-progress", "meets_dependencies": false, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "blob docs/planning/tasks/T-NUM1-gapless-numbers.md", "entry src/invoice.py", "is_parent docs/planning/tasks/T-NUM1-gapless-numbers.md", "tasks_named T-NUM1", "versions docs/planning/tasks/T-NUM1-gapless-numbers.md"]', '285c4e491c6e4ca3', false, '[]', '[]', 'T-NUM000000000001'),
	(30, 1, 'docs/planning/tasks/T-PULL-work.md', '0aac01695e52b92acd297321aee30c94a026c1e1', 'T-PULL', 'T-PULL-work', 'Round totals once', 'in-progress', 'in-progress', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-PULL-work.md", "id": "T-PULL", "basename": "T-PULL-work", "status": "in-progress", "stage": "in-progress", "meets_dependencies": false, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-PULL-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-PULL-work.md", "tasks_named T-PULL", "versions docs/planning/tasks/T-PULL-work.md"]', 'a05c89c528b684e3', false, '[]', '[]', 'T-PULL'),
	(31, 1, 'docs/planning/tasks/T-QUE7-bound-the-sync-queue.md', '704d41e99ea60090cb320d443bdc4c132d03b3d5', 'T-QUE7', 'T-QUE7-bound-the-sync-queue', 'Bound the sync queue', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '`legacy/queue.py` was deleted on 2026-12-20.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/queue.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 21, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '{"path": "docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "id": "T-QUE7", "basename": "T-QUE7-bound-the-sync-queue", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures legacy/queue.py", "blob docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "children src/jobs/queue.py", "creators legacy/queue.py", "departures_under legacy/queue.py", "entry legacy/queue.py", "entry src/jobs/queue.py", "is_parent docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "namesakes queue.py", "tasks_named T-QUE7", "versions docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "versions src/jobs/queue.py"]', '0725c6507e54acb5', false, '[]', '[["5b775e6037b1286c", true, "`legacy/queue.py` was deleted on 2026-12-20.", false]]', 'T-QUE000000000007'),
	(32, 1, 'docs/planning/tasks/T-RAT2-daily-exchange-rates.md', '1a080306c9d42d28b2864713f5cce78de1f5503f', 'T-RAT2', 'T-RAT2-daily-exchange-rates', 'Use the day''s exchange rate', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 1, 0, '', NULL, NULL, '[]', '
', '[{"class": "waiting", "blocking": false, "line": 23, "message": "`src/currency.py` does not exist yet: T-CUR1, which this task waits on, will create it.", "fix": null, "suggestion": "Nothing to do.", "evidence": []}]', '{"path": "docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "id": "T-RAT2", "basename": "T-RAT2-daily-exchange-rates", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": ["T-CUR1-add-currencies"], "parent": "", "creates": [], "deletes": []}', '["blob docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "creators src/currency.py", "entry src/currency.py", "is_parent docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "tasks_named T-CUR1-add-currencies", "tasks_named T-RAT2", "versions docs/planning/tasks/T-RAT2-daily-exchange-rates.md"]', 'a35e2c8f42028341', false, '["T-CUR1-add-currencies"]', '[]', 'T-RAT000000000002'),
	(33, 1, 'docs/planning/tasks/T-REF9-partial-refunds.md', '454866ccbc24a61b888715b3d70d79b7fc0ba2fa', 'T-REF9', 'T-REF9-partial-refunds', 'Allow partial refunds', 'in-progress', 'in-progress', 5, 'ready', '', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-REF9-partial-refunds.md", "id": "T-REF9", "basename": "T-REF9-partial-refunds", "status": "in-progress", "stage": "in-progress", "meets_dependencies": false, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/payments.py", "blob docs/planning/tasks/T-REF9-partial-refunds.md", "entry src/payments.py", "is_parent docs/planning/tasks/T-REF9-partial-refunds.md", "tasks_named T-REF9", "versions docs/planning/tasks/T-REF9-partial-refunds.md"]', '37e7af89df608d46', false, '[]', '[]', 'T-REF000000000009'),
	(34, 1, 'docs/planning/tasks/T-REM3-payment-reminders.md', 'ed8a25b559e6bac04f49dc7600caf0da0cf71bea', 'T-REM3', 'T-REM3-payment-reminders', 'Send payment reminders', 'closed/done', 'closed', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-REM3-payment-reminders.md", "id": "T-REM3", "basename": "T-REM3-payment-reminders", "status": "closed/done", "stage": "closed", "meets_dependencies": true, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["blob docs/planning/tasks/T-REM3-payment-reminders.md", "tasks_named T-REM3", "versions docs/planning/tasks/T-REM3-payment-reminders.md"]', '9012812e14b1c1b0', false, '[]', '[]', 'T-REM000000000003'),
	(35, 1, 'docs/planning/tasks/T-REM4-work.md', '7538735daed590e2478469733c3cc286567725f1', 'T-REM4', 'T-REM4-work', 'Send payment reminders', 'closed/done', 'closed', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-REM4-work.md", "id": "T-REM4", "basename": "T-REM4-work", "status": "closed/done", "stage": "closed", "meets_dependencies": true, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["blob docs/planning/tasks/T-REM4-work.md", "tasks_named T-REM4", "versions docs/planning/tasks/T-REM4-work.md"]', '33909ca1064b9ea0', false, '[]', '[]', 'T-REM000000000004'),
	(36, 1, 'docs/planning/tasks/T-RND2-round-tax-once.md', '0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2', 'T-RND2', 'T-RND2-round-tax-once', 'Round tax once, on the invoice total', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'One Location cell holds 2 paths.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 32, "message": "One Location cell holds 2 paths.", "fix": "safe", "suggestion": "Split it into 2 rows.", "evidence": []}]', '{"path": "docs/planning/tasks/T-RND2-round-tax-once.md", "id": "T-RND2", "basename": "T-RND2-round-tax-once", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "arrivals_and_departures src/src/invoice.py", "arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-RND2-round-tax-once.md", "creators src/src/invoice.py", "departures_under src/src/invoice.py", "entry src/invoice.py", "entry src/src/invoice.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-RND2-round-tax-once.md", "tasks_named T-RND2", "versions docs/planning/tasks/T-RND2-round-tax-once.md"]', '414b1e092e587726', false, '[]', '[]', 'T-RND000000000002'),
	(37, 1, 'docs/planning/tasks/T-SEEN-work.md', '8c2f9c900a60c8b68d6dde8d99a74eecc00ab274', 'T-SEEN', 'T-SEEN-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-SEEN-work.md", "id": "T-SEEN", "basename": "T-SEEN-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-SEEN-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-SEEN-work.md", "tasks_named T-SEEN", "versions docs/planning/tasks/T-SEEN-work.md"]', '987bbff87a1d6757', false, '[]', '[]', 'T-SEEN'),
	(38, 1, 'docs/planning/tasks/T-SHUT-work.md', '6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37', 'T-SHUT', 'T-SHUT-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-SHUT-work.md", "id": "T-SHUT", "basename": "T-SHUT-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-SHUT-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-SHUT-work.md", "tasks_named T-SHUT", "versions docs/planning/tasks/T-SHUT-work.md"]', '4bd89d18e7cf68f3', false, '[]', '[]', 'T-SHUT'),
	(39, 1, 'docs/planning/tasks/T-STAT-work.md', 'c287182f4328f07ac2b744121c8d7837d42cf4ba', 'T-STAT', 'T-STAT-work', 'Round totals once', 'open/redy', 'planning', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, false, 0, 0, '`open/redy` is not a status.', NULL, NULL, '[]', '
', '[{"class": "frontmatter", "blocking": true, "line": 5, "message": "`open/redy` is not a status.", "fix": "suggested", "suggestion": "Set `status` to `open/ready`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-STAT-work.md", "id": "T-STAT", "basename": "T-STAT-work", "status": "open/redy", "stage": "planning", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-STAT-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-STAT-work.md", "tasks_named T-STAT", "versions docs/planning/tasks/T-STAT-work.md"]', '00a8735889b8b3e3', false, '[]', '[["26ad0dbd3216d1b7", true, "`open/redy` is not a status.", false]]', 'T-STAT'),
	(53, 1, 'docs/planning/tasks/T-BACK-work.md', '4558ecf2278a855106fc54de0b6ce451afc1de81', 'T-BACK', 'T-BACK-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'low', 2, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-BACK-work.md", "id": "T-BACK", "basename": "T-BACK-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-BACK-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-BACK-work.md", "tasks_named T-BACK", "versions docs/planning/tasks/T-BACK-work.md"]', '13209602ee303498', false, '[]', '[]', 'T-BACK'),
	(40, 1, 'docs/planning/tasks/T-SYM3-currency-symbols.md', '3214823488fe474ac48191435d7fce207acbfb68', 'T-SYM3', 'T-SYM3-currency-symbols', 'Print currency symbols in the customer''s locale', 'open/ready', 'ready', 5, 'judgement', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'T-CUR1 will create `src/currency.py`, but this task does not depend on it.', NULL, NULL, '[]', '
', '[{"class": "missing-dependency", "blocking": true, "line": 21, "message": "T-CUR1 will create `src/currency.py`, but this task does not depend on it.", "fix": "suggested", "suggestion": "Depend on T-CUR1.", "evidence": []}]', '{"path": "docs/planning/tasks/T-SYM3-currency-symbols.md", "id": "T-SYM3", "basename": "T-SYM3-currency-symbols", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/currency.py", "blob docs/planning/tasks/T-SYM3-currency-symbols.md", "creators src/currency.py", "departures_under src/currency.py", "entry src/currency.py", "is_ignored src/currency.py", "is_parent docs/planning/tasks/T-SYM3-currency-symbols.md", "tasks_named T-SYM3", "versions docs/planning/tasks/T-SYM3-currency-symbols.md"]', '553aeeb22d095477', false, '[]', '[["f20b3be9760854f5", true, "T-CUR1 will create `src/currency.py`, but this task does not depend on it.", true]]', 'T-SYM000000000003'),
	(41, 1, 'docs/planning/tasks/T-SYN6-retry-bank-sync.md', '6f8fb7757bbb5f18e41702df4d144904725683ad', 'T-SYN6', 'T-SYN6-retry-bank-sync', 'Retry the bank sync after a timeout', 'open/ready', 'ready', 5, 'judgement', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 1, '2 cited paths were deleted and its premise looks out of date.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 21, "message": "`legacy/sync.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/sync.py`.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "outdated-framing", "blocking": true, "line": 21, "message": "2 of the 2 paths that it cites were deleted since its review on 2026-12-07, so its subject may be gone.", "fix": null, "suggestion": "Rewrite the task, or close it.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed", "Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "deleted-path", "blocking": true, "line": 22, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '{"path": "docs/planning/tasks/T-SYN6-retry-bank-sync.md", "id": "T-SYN6", "basename": "T-SYN6-retry-bank-sync", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures legacy/queue.py", "arrivals_and_departures legacy/sync.py", "blob docs/planning/tasks/T-SYN6-retry-bank-sync.md", "children src/jobs/queue.py", "children src/jobs/sync.py", "creators legacy/queue.py", "creators legacy/sync.py", "departures_under legacy/queue.py", "departures_under legacy/sync.py", "entry legacy/queue.py", "entry legacy/sync.py", "entry src/jobs/queue.py", "entry src/jobs/sync.py", "is_parent docs/planning/tasks/T-SYN6-retry-bank-sync.md", "namesakes queue.py", "namesakes sync.py", "tasks_named T-SYN6", "versions docs/planning/tasks/T-SYN6-retry-bank-sync.md", "versions src/jobs/queue.py", "versions src/jobs/sync.py"]', '27e0669ace67c729', false, '[]', '[["72288266ce2a6a48", true, "`legacy/sync.py` was deleted on 2026-12-20.", false], ["8c1cd36dce080bef", true, "2 of the 2 paths that it cites were deleted since its review on 2026-12-07, so its subject may be gone.", false], ["5b775e6037b1286c", true, "`legacy/queue.py` was deleted on 2026-12-20.", false]]', 'T-SYN000000000006'),
	(42, 1, 'docs/planning/tasks/T-TEXT-work.md', '68301ab8d59876173c7d2d54b28f10c0414fcdd8', 'T-TEXT', 'T-TEXT-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[{"class": "stale-mention", "blocking": false, "line": 24, "message": "The text mentions `lib/export.py`, which has moved to `src/reports/export.py`.", "fix": "suggested", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}]', '{"path": "docs/planning/tasks/T-TEXT-work.md", "id": "T-TEXT", "basename": "T-TEXT-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures lib/export.py", "arrivals_and_departures src/reports/export.py", "arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-TEXT-work.md", "creators lib/export.py", "entry lib/export.py", "entry src/reports/export.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-TEXT-work.md", "tasks_named T-TEXT", "versions docs/planning/tasks/T-TEXT-work.md"]', '4417326cffe73cf6', false, '[]', '[]', 'T-TEXT'),
	(43, 1, 'docs/planning/tasks/T-USED-work.md', '2d196dbfbd6a67eeb8865b9f45267265b034af83', 'T-USED', 'T-USED-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[{"class": "reused-path", "blocking": false, "line": 20, "message": "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", "fix": "suggested", "suggestion": "Cite `src/settings.toml`.", "evidence": ["Moved `settings.toml` to `src/settings.toml` (100% alike) in 286fa332be, Keep the company''s details with the code"]}]', '{"path": "docs/planning/tasks/T-USED-work.md", "id": "T-USED", "basename": "T-USED-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures settings.toml", "arrivals_and_departures src/settings.toml", "arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-USED-work.md", "departures_under settings.toml", "entry settings.toml", "entry src/settings.toml", "entry src/tax.py", "is_parent docs/planning/tasks/T-USED-work.md", "tasks_named T-USED", "versions docs/planning/tasks/T-USED-work.md"]', '0c9f2de40e55bcd9', false, '[]', '[["5eec2962a580d3b5", false, "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", false]]', 'T-USED'),
	(54, 1, 'docs/planning/tasks/T-LATE-work.md', '34959105be4f4bb84810c423fc5a412cda419cbc', 'T-LATE', 'T-LATE-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-LATE-work.md", "id": "T-LATE", "basename": "T-LATE-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-LATE-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-LATE-work.md", "tasks_named T-LATE", "versions docs/planning/tasks/T-LATE-work.md"]', 'd8be1b28507e152e', false, '[]', '[]', 'T-LATE'),
	(45, 1, 'docs/planning/tasks/T-WORD-work.md', 'bc705ab5ac24b0fc89494f0a7c45695ab171541f', 'T-WORD', 'T-WORD-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The Location cell is prose, not a path: “the rounding in `src/tax.py`”.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 30, "message": "The Location cell is prose, not a path: \u201cthe rounding in `src/tax.py`\u201d.", "fix": "suggested", "suggestion": "Cite `src/tax.py`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-WORD-work.md", "id": "T-WORD", "basename": "T-WORD-work", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-WORD-work.md", "entry src/tax.py", "is_parent docs/planning/tasks/T-WORD-work.md", "tasks_named T-WORD", "versions docs/planning/tasks/T-WORD-work.md"]', 'cf9b21cd1e5bf12e', false, '[]', '[["22a7391923d51866", true, "The Location cell is prose, not a path: \u201cthe rounding in `src/tax.py`\u201d.", false]]', 'T-WORD'),
	(46, 1, 'docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md', '2aa57a1ff95543223ce0dd4344863c00f5623ed9', 'T-ZIP4', 'T-ZIP4-ship-a-smaller-bundle', 'Ship a smaller customer portal', 'open/ready', 'ready', 5, 'judgement', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'Git ignores `dist/`, so a fresh checkout does not have it.', NULL, NULL, '[]', '
', '[{"class": "untracked-path", "blocking": true, "line": 22, "message": "Git ignores `dist/`, so a fresh checkout does not have it.", "fix": "suggested", "suggestion": "Say it in a sentence below the table.", "evidence": []}]', '{"path": "docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "id": "T-ZIP4", "basename": "T-ZIP4-ship-a-smaller-bundle", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures dist", "arrivals_and_departures portal/build.js", "blob docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "creators dist", "departures_under dist", "entry dist", "entry portal/build.js", "is_ignored dist/", "is_parent docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "tasks_named T-ZIP4", "versions docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md"]', 'bcc955fd8a6727b7', false, '[]', '[["2789a05e89fa4842", true, "Git ignores `dist/`, so a fresh checkout does not have it.", false]]', 'T-ZIP000000000004'),
	(47, 1, 'docs/planning/tasks/T-DUE3-show-due-date.md', '3bc5d658c23adcab03f689f1261361b9ab499421', 'T-DUE3', 'T-DUE3-show-due-date', 'Show the due date on the PDF', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-DUE3-show-due-date.md", "id": "T-DUE3", "basename": "T-DUE3-show-due-date", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "arrivals_and_departures src/pdf.py", "blob docs/planning/tasks/T-DUE3-show-due-date.md", "entry src/invoice.py", "entry src/pdf.py", "is_parent docs/planning/tasks/T-DUE3-show-due-date.md", "tasks_named T-DUE3", "versions docs/planning/tasks/T-DUE3-show-due-date.md"]', '18377d7f45da0131', false, '[]', '[]', 'T-DUE000000000003'),
	(48, 1, 'docs/planning/tasks/T-DONE-work.md', '2460347a2f0bf658c5e691f3b772fab73f7cb41d', 'T-DONE', 'T-DONE-work', 'Round totals once', 'closed/wontdo', 'closed', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-DONE-work.md", "id": "T-DONE", "basename": "T-DONE-work", "status": "closed/wontdo", "stage": "closed", "meets_dependencies": true, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["blob docs/planning/tasks/T-DONE-work.md", "tasks_named T-DONE", "versions docs/planning/tasks/T-DONE-work.md"]', '3f3f850fc93fa710', false, '[]', '[]', 'T-DONE'),
	(49, 1, 'docs/planning/tasks/T-RVGX-collect-by-direct-debit.md', '30b4b17a1aa642439e796d9452e5cd86b4f5e1e4', 'T-RVGX', 'T-RVGX-collect-by-direct-debit', 'Collect by direct debit', 'planning/draft', 'planning', 5, 'judgement', 'draft', 'medium', 1, 'medium', '', '2027-01-01', false, false, false, 0, 0, '6 placeholders are unfilled and the criteria are not a checklist.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 14, "message": "Goal has an unfilled placeholder: \u201c_TBD \u2014 the problem that this solves._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 18, "message": "Today has an unfilled placeholder: \u201c_TBD \u2014 how things stand now._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 26, "message": "Approach has an unfilled placeholder: \u201c_TBD \u2014 the steps, in order._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 30, "message": "Files to touch has an unfilled placeholder: \u201c_TBD \u2014 each location, its Kind and the change._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "acceptance-format", "blocking": true, "line": 32, "message": "The acceptance criteria are prose, not a checklist.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 34, "message": "Acceptance criteria has an unfilled placeholder: \u201c_TBD \u2014 a checklist of what can be observed when it is done._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 38, "message": "Out of scope has an unfilled placeholder: \u201c_TBD \u2014 what is left alone on purpose._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}]', '{"path": "docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "id": "T-RVGX", "basename": "T-RVGX-collect-by-direct-debit", "status": "planning/draft", "stage": "planning", "meets_dependencies": false, "can_be_queued": false, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["blob docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "is_parent docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "tasks_named T-RVGX", "versions docs/planning/tasks/T-RVGX-collect-by-direct-debit.md"]', '2f86ab15b41479a5', false, '[]', '[["6f9d5d304a6056ca", true, "Goal has an unfilled placeholder: \u201c_TBD \u2014 the problem that this solves._\u201d.", false], ["08525d7b7ef47297", true, "Today has an unfilled placeholder: \u201c_TBD \u2014 how things stand now._\u201d.", false], ["a20c2c4d9c765ce4", true, "Approach has an unfilled placeholder: \u201c_TBD \u2014 the steps, in order._\u201d.", false], ["59e385dc5deb8fed", true, "Files to touch has an unfilled placeholder: \u201c_TBD \u2014 each location, its Kind and the change._\u201d.", false], ["d8bbc50137fcd49e", true, "The acceptance criteria are prose, not a checklist.", false], ["d77f746fd08f4014", true, "Acceptance criteria has an unfilled placeholder: \u201c_TBD \u2014 a checklist of what can be observed when it is done._\u201d.", false], ["dd25528eeef896cf", true, "Out of scope has an unfilled placeholder: \u201c_TBD \u2014 what is left alone on purpose._\u201d.", false]]', 'T-RVGX'),
	(50, 1, 'docs/planning/tasks/T-ARC6-archive-old-invoices.md', 'a5575d059f0a9b8e49c079baa81670752f23bd32', 'T-ARC6', 'T-ARC6-archive-old-invoices', 'Archive invoices after ten years', 'open/ready', 'ready', 5, 'judgement', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '`depends_on` names `T-COLD-cold-storage`, and there is no such task.', NULL, NULL, '[]', '
', '[{"class": "broken-link", "blocking": true, "line": 11, "message": "`depends_on` names `T-COLD-cold-storage`, and there is no such task.", "fix": "suggested", "suggestion": "Stop depending on T-COLD.", "evidence": []}]', '{"path": "docs/planning/tasks/T-ARC6-archive-old-invoices.md", "id": "T-ARC6", "basename": "T-ARC6-archive-old-invoices", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": ["T-COLD-cold-storage"], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "blob docs/planning/tasks/T-ARC6-archive-old-invoices.md", "children docs/planning", "children docs/planning/backlog", "children docs/planning/backlogs", "entry src/invoice.py", "is_parent docs/planning/tasks/T-ARC6-archive-old-invoices.md", "tasks_named T-ARC6", "tasks_named T-COLD-cold-storage", "versions docs/planning/tasks/T-ARC6-archive-old-invoices.md"]', 'c53132c5b1c847a6', false, '["T-COLD-cold-storage"]', '[["f9f2b4d08017d290", true, "`depends_on` names `T-COLD-cold-storage`, and there is no such task.", false]]', 'T-ARC000000000006'),
	(52, 1, 'docs/planning/tasks/T-VAT4-validate-vat-numbers.md', '6cd6c3ac0b363cc033dbd581164489775d39e299', 'T-VAT4', 'T-VAT4-validate-vat-numbers', 'Validate VAT numbers on entry', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '2 of the 2 acceptance criteria are not checkboxes.', NULL, NULL, '[]', '
', '[{"class": "acceptance-format", "blocking": true, "line": 36, "message": "2 of the 2 acceptance criteria are not checkboxes.", "fix": "safe", "suggestion": "Make them `- [ ] AC-n:` items.", "evidence": []}]', '{"path": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "id": "T-VAT4", "basename": "T-VAT4-validate-vat-numbers", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/customers.py", "blob docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "entry src/customers.py", "is_parent docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "landing 7a098eb53c31b35dcf2b9889e13b3e16391dd02b", "landing 7ecd0ac6d5a0495ff62e68c3308ebb050497dc46", "landing e996cb1ba034db3a6543eab328b3faaf88c411c1", "tasks_named T-VAT4", "versions docs/planning/tasks/T-VAT4-validate-vat-numbers.md"]', '467ae132054f3dce', false, '[]', '[]', 'T-VAT000000000004'),
	(55, 2, 'docs/planning/tasks/T-CSV1-export-credit-notes.md', '6290de94eb955cfbe75845f4bc813085be8dbcc9', 'T-CSV1', 'T-CSV1-export-credit-notes', 'Include credit notes in the CSV export', 'open/ready', 'ready', 5, 'ready', '', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '{"path": "docs/planning/tasks/T-CSV1-export-credit-notes.md", "id": "T-CSV1", "basename": "T-CSV1-export-credit-notes", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": ["tests/test_export.py"], "deletes": []}', '["arrivals_and_departures lib/export.py", "arrivals_and_departures lib/formats/ledger.py", "arrivals_and_departures tests", "arrivals_and_departures tests/test_export.py", "blob docs/planning/tasks/T-CSV1-export-credit-notes.md", "blob lib/export.py", "creators tests/test_export.py", "departures_under tests", "departures_under tests/test_export.py", "entry lib/export.py", "entry lib/export.py#to_csv", "entry lib/formats", "entry lib/formats/ledger.py", "entry tests", "entry tests/test_export.py", "is_ignored tests/test_export.py", "is_parent docs/planning/tasks/T-CSV1-export-credit-notes.md", "tasks_named T-CSV1", "versions docs/planning/tasks/T-CSV1-export-credit-notes.md"]', '4b442c46716cb0ba', false, '[]', '[]', 'T-CSV000000000001'),
	(56, 2, 'docs/planning/tasks/T-DUE3-show-due-date.md', 'c20179a03240a81071d6d7c126522530770add06', 'T-DUE3', 'T-DUE3-show-due-date', 'Show the due date on the PDF', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists.', NULL, NULL, '[]', '
', '[{"class": "kind-mismatch", "blocking": true, "line": 33, "message": "The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists.", "fix": "safe", "suggestion": "Change the Kind to `modify`.", "evidence": []}]', '{"path": "docs/planning/tasks/T-DUE3-show-due-date.md", "id": "T-DUE3", "basename": "T-DUE3-show-due-date", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "arrivals_and_departures src/pdf.py", "blob docs/planning/tasks/T-DUE3-show-due-date.md", "entry src/invoice.py", "entry src/pdf.py", "is_parent docs/planning/tasks/T-DUE3-show-due-date.md", "tasks_named T-DUE3", "versions docs/planning/tasks/T-DUE3-show-due-date.md"]', '202b18575cf64167', false, '[]', '[]', 'T-DUE000000000003'),
	(57, 2, 'docs/planning/tasks/T-RND2-round-tax-once.md', '0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2', 'T-RND2', 'T-RND2-round-tax-once', 'Round tax once, on the invoice total', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'One Location cell holds 2 paths.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 32, "message": "One Location cell holds 2 paths.", "fix": "safe", "suggestion": "Split it into 2 rows.", "evidence": []}]', '{"path": "docs/planning/tasks/T-RND2-round-tax-once.md", "id": "T-RND2", "basename": "T-RND2-round-tax-once", "status": "open/ready", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}', '["arrivals_and_departures src/invoice.py", "arrivals_and_departures src/src/invoice.py", "arrivals_and_departures src/tax.py", "blob docs/planning/tasks/T-RND2-round-tax-once.md", "creators src/src/invoice.py", "departures_under src/src/invoice.py", "entry src/invoice.py", "entry src/src/invoice.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-RND2-round-tax-once.md", "tasks_named T-RND2", "versions docs/planning/tasks/T-RND2-round-tax-once.md"]', '414b1e092e587726', false, '[]', '[]', 'T-RND000000000002');
INSERT INTO public.texts VALUES
	(1, 1, 'docs/planning/tasks/T-ALR8-alert-on-failed-sync.md', 'bf103d2a21ae1d47c0d4451d4addd0314ee63dd7', 'task', 'T-ALR8', 'T-ALR8-alert-on-failed-sync', 'Send an alert when the sync gives up', '# Send an alert when the sync gives up

## Goal

Nobody learns of a failed sync until a customer is chased for a paid invoice.

## Today

| Location | Role today |
|---|---|
| `src/mail.py` | Sends reminders. |

## Approach

1. Mail the operator after the last retry.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/mail.py` | modify | Mail the operator after the last retry. |

## Acceptance criteria

- [ ] AC-1: A sync that gives up sends one mail.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(2, 1, 'docs/planning/tasks/T-AMND-work.md', 'e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21', 'task', 'T-AMND', 'T-AMND-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(3, 1, 'docs/planning/tasks/T-ARC6-archive-old-invoices.md', 'a5575d059f0a9b8e49c079baa81670752f23bd32', 'task', 'T-ARC6', 'T-ARC6-archive-old-invoices', 'Archive invoices after ten years', '# Archive invoices after ten years

## Goal

The law asks for ten years, and we keep everything for ever.

## Today

| Location | Role today |
|---|---|
| `src/invoice.py` | Never deletes. |

## Approach

1. Move old invoices to cold storage.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/invoice.py` | modify | Move old invoices to cold storage. |

## Acceptance criteria

- [ ] AC-1: An invoice from 11 years ago is archived.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(4, 1, 'docs/planning/tasks/T-ASKS-work.md', '4daae7373a70c93fec8f511fe211fe0e4697ab5c', 'task', 'T-ASKS', 'T-ASKS-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by TBD cents.

## Today

| Location | Role today |
|---|---|
| `src/taxes.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria



## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(6, 1, 'docs/planning/tasks/T-CASE-work.md', '61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478', 'task', 'T-CASE', 'T-CASE-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| src/tax.py | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(7, 1, 'docs/planning/tasks/T-CFG8-configurable-terms.md', '5f3d7ebbf8832ca8496eecba3ee123960d6548e7', 'task', 'T-CFG8', 'T-CFG8-configurable-terms', 'Make payment terms configurable', '# Make payment terms configurable

## Goal

Thirty days is written into the code, as `lib/export.py` shows in its footer.

## Today

| Location | Role today |
|---|---|
| `settings.toml` | Holds the company''s details. |
| `src/invoice.py#default_terms` | Returns 30. |

## Approach

1. Add `terms_days`.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `settings.toml` | modify | Add `terms_days`. |

## Acceptance criteria

- Terms of 14 days show on a new invoice.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(8, 1, 'docs/planning/tasks/T-CODE-work.md', 'b862c988652b324b37689e872b7391343aa236ff', 'task', 'T-CODE', 'T-CODE-work', 'Round totals once', '# Round totals once

## Goal

Print <customer> on each page.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(9, 1, 'docs/planning/tasks/T-CSV1-export-credit-notes.md', '6290de94eb955cfbe75845f4bc813085be8dbcc9', 'task', 'T-CSV1', 'T-CSV1-export-credit-notes', 'Include credit notes in the CSV export', '# Include credit notes in the CSV export

## Goal

Accountants reconcile from the CSV export, and it leaves out credit notes, so their totals are too high.

## Today

| Location | Role today |
|---|---|
| `lib/export.py#to_csv` | Writes one row an invoice. |
| `lib/formats/` | The column layouts. |

## Approach

1. In `lib/export.py`, write credit notes as rows with negative amounts.
2. Add a `type` column to the layouts.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `lib/export.py` | modify | Write credit notes too. |
| `lib/formats/ledger.py` | modify | Add the `type` column. |
| `tests/test_export.py` | new | A month with one refund. |

## Acceptance criteria

- [ ] AC-1: A month with one refund exports a total equal to the ledger''s.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(10, 1, 'docs/planning/tasks/T-CUR1-add-currencies.md', '64ff90fbc82f94a9b384841c510a0b4962146af9', 'task', 'T-CUR1', 'T-CUR1-add-currencies', 'Invoice in other currencies', '# Invoice in other currencies

## Goal

Customers abroad ask to be billed in their own currency.

## Today

| Location | Role today |
|---|---|
| `src/invoice.py` | Assumes euros. |

## Approach

1. Store a currency with each amount.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/currency.py` | new | Amounts with a currency. |
| `src/invoice.py` | modify | Use them. |

## Acceptance criteria

- [ ] AC-1: An invoice in francs prints francs.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(11, 1, 'docs/planning/tasks/T-CUS9-merge-duplicate-customers.md', '205de547b03f01a84a24f192fdbcdde1e80374dc', 'task', 'T-CUS9', 'T-CUS9-merge-duplicate-customers', 'Merge duplicate customers', '# Merge duplicate customers

## Goal

The same company entered twice gets two statements.

## Today

| Location | Role today |
|---|---|
| `src/customer.py` | Looks customers up by name. |

## Approach

1. Add a merge that moves invoices over.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/customer.py` | modify | Add a merge that moves invoices over. |

## Acceptance criteria

- [ ] AC-1: A merged customer has both histories.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(13, 1, 'docs/planning/tasks/T-DROP-work.md', 'e0640bc1d795b2a79eb5d5423999fa6df5568d73', 'task', 'T-DROP', 'T-DROP-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |
| `legacy/queue.py` | delete | It is unused. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(15, 1, 'docs/planning/tasks/T-EDIT-work.md', '13702a5ac5313a3777ab5316d45cc004a422a83b', 'task', 'T-EDIT', 'T-EDIT-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(16, 1, 'docs/planning/tasks/T-FEE5-late-fees.md', '432ba272f1dfbeaac3a9fbd81001ad37fb6523f1', 'task', 'T-FEE5', 'T-FEE5-late-fees', 'Add late fees', '# Add late fees

## Goal

Overdue invoices should carry a fee of TBD percent a month.

## Today

| Location | Role today |
|---|---|
| `src/invoice.py` | Knows nothing of fees. |

## Approach

1. Add a fee line when an invoice is overdue.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/invoice.py` | modify | Add a fee line when an invoice is overdue. |

## Acceptance criteria

- [ ] AC-1: An overdue invoice gains one fee line.

', NULL, NULL, NULL, DEFAULT),
	(17, 1, 'docs/planning/tasks/T-FLAG-work.md', 'bf9f262952a4c3cf780dc769f31e8a6fd90402bb', 'task', 'T-FLAG', 'T-FLAG-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria



## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(18, 1, 'docs/planning/tasks/T-FST7-faster-statements.md', '58c2026703a2e0f3886f25a4a922d06c88b2e22a', 'task', 'T-FST7', 'T-FST7-faster-statements', 'Make statements faster', '# Make statements faster

## Goal

Statements are slow.

## Today

| Location | Role today |
|---|---|
| `src/customers.py` | Builds statements. |

## Approach

1. Speed it up.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/customers.py` | modify | Speed it up. |

## Acceptance criteria

- [ ] AC-1: All statements feel fast.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(19, 1, 'docs/planning/tasks/T-GLOB-work.md', '719c8f0de4812fab5e4747f436458701453278f1', 'task', 'T-GLOB', 'T-GLOB-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/*.py#total` | Adds up. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(20, 1, 'docs/planning/tasks/T-KIND-work.md', '68cec804cd6374c3b2973477d5923371f028126f', 'task', 'T-KIND', 'T-KIND-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | new | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(21, 1, 'docs/planning/tasks/T-KNEW-work.md', 'c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e', 'task', 'T-KNEW', 'T-KNEW-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/discounts.py` | modify | Take them off first. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(23, 1, 'docs/planning/tasks/T-LGO2-logo-on-the-pdf.md', '641d8ce3a38ad4de2814686ea75df8976228ca31', 'task', 'T-LGO2', 'T-LGO2-logo-on-the-pdf', 'Put the company''s logo on the PDF', '# Put the company''s logo on the PDF

## Goal

Invoices without a logo are taken for spam.

## Today

| Location | Role today |
|---|---|
| `src/pdf.py` | Lays out the invoice. |

## Approach

1. Draw the logo in the header.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/pdf.py` | modify | Draw the logo in the header. |

## Acceptance criteria

- [ ] AC-1: The PDF has the logo at the top left.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(24, 1, 'docs/planning/tasks/T-LIST-work.md', 'd9cfa5e86d19183a6618e0794a6d8708050b441f', 'task', 'T-LIST', 'T-LIST-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

- `src/tax.py`: round once

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(25, 1, 'docs/planning/tasks/T-LOG5-log-failed-payments.md', 'c74791140c85c27025731a0e2764187af864979f', 'task', 'T-LOG5', 'T-LOG5-log-failed-payments', 'Log failed payments', '---
type: task
schema_version: ''5''
id: T-LOG5
status: open/ready
created: ''2026-12-07''
impact: low
complexity: small
autonomy: autonomous/pr
tags: [@billing, support]
---
# Log failed payments

## Goal

A declined card leaves no trace, so support cannot say why an invoice is open.

## Today

| Location | Role today |
|---|---|
| `src/payments.py` | Drops the provider''s error. |

## Approach

1. Log the decline code.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/payments.py` | modify | Log the decline code. |

## Acceptance criteria

- [ ] AC-1: A declined card logs its code once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(26, 1, 'docs/planning/tasks/T-MANY-work.md', 'f3a4d764ae5ffeede9211ca2774d976e97e49b37', 'task', 'T-MANY', 'T-MANY-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` or `src/pdf.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(27, 1, 'docs/planning/tasks/T-MOVE-work.md', '6ae257e4fba7c0aa40ac73749af44b8ca98accd4', 'task', 'T-MOVE', 'T-MOVE-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `legacy/sync.py` | Fetches. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `legacy/queue.py` | modify | Bound it. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(28, 1, 'docs/planning/tasks/T-NOTE-work.md', '052708080807e43c7f4ab24dd4d50ecbe090499a', 'task', 'T-NOTE', 'T-NOTE-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` and its callers | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(29, 1, 'docs/planning/tasks/T-NUM1-gapless-numbers.md', '6cf942289d1adc4a3b0595522e5ee5406063521b', 'task', 'T-NUM1', 'T-NUM1-gapless-numbers', 'Number invoices without gaps', '# Number invoices without gaps

## Goal

A failed save burns a number, and auditors ask about each gap.

## Today

| Location | Role today |
|---|---|
| `src/invoice.py` | Takes a number before saving. |

## Approach

1. Take the number in the same transaction.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/invoice.py` | modify | Take the number in the same transaction. |

## Acceptance criteria

- [ ] AC-1: A failed save leaves no gap.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(30, 1, 'docs/planning/tasks/T-PULL-work.md', '0aac01695e52b92acd297321aee30c94a026c1e1', 'task', 'T-PULL', 'T-PULL-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(31, 1, 'docs/planning/tasks/T-QUE7-bound-the-sync-queue.md', '704d41e99ea60090cb320d443bdc4c132d03b3d5', 'task', 'T-QUE7', 'T-QUE7-bound-the-sync-queue', 'Bound the sync queue', '# Bound the sync queue

## Goal

A bank outage lets the queue grow until the worker runs out of memory.

## Today

| Location | Role today |
|---|---|
| `legacy/queue.py` | Holds jobs in a list. |

## Approach

1. Refuse jobs past 1,000.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `legacy/queue.py` | modify | Refuse jobs past 1,000. |

## Acceptance criteria

- [ ] AC-1: Job 1,001 is refused with an error.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(38, 1, 'docs/planning/tasks/T-SHUT-work.md', '6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37', 'task', 'T-SHUT', 'T-SHUT-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(32, 1, 'docs/planning/tasks/T-RAT2-daily-exchange-rates.md', '1a080306c9d42d28b2864713f5cce78de1f5503f', 'task', 'T-RAT2', 'T-RAT2-daily-exchange-rates', 'Use the day''s exchange rate', '# Use the day''s exchange rate

## Goal

Reports must convert at the rate of the invoice''s day.

## Today

| Location | Role today |
|---|---|
| `src/currency.py` | Holds amounts with a currency. |

## Approach

1. Look the rate up by day.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/currency.py` | modify | Look the rate up by day. |

## Acceptance criteria

- [ ] AC-1: A report converts at that day''s rate.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(33, 1, 'docs/planning/tasks/T-REF9-partial-refunds.md', '454866ccbc24a61b888715b3d70d79b7fc0ba2fa', 'task', 'T-REF9', 'T-REF9-partial-refunds', 'Allow partial refunds', '# Allow partial refunds

## Goal

A customer who returns one item must now be refunded in full and billed again.

## Today

| Location | Role today |
|---|---|
| `src/payments.py` | Refunds whole payments. |

## Approach

1. Take an amount.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/payments.py` | modify | Take an amount. |

## Acceptance criteria

- [ ] AC-1: A refund of half leaves half paid.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(34, 1, 'docs/planning/tasks/T-REM3-payment-reminders.md', 'ed8a25b559e6bac04f49dc7600caf0da0cf71bea', 'task', 'T-REM3', 'T-REM3-payment-reminders', 'Send payment reminders', '# Send payment reminders

## Goal

Overdue invoices are chased by hand.

## Today

| Location | Role today |
|---|---|
| `src/mail.py` | Sends invoices. |

## Approach

1. Mail a reminder a week after the due date.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/mail.py` | modify | Mail a reminder a week after the due date. |

## Acceptance criteria

- [ ] AC-1: An overdue invoice gets one reminder.

## Out of scope

- none

## Post-mortem

### Acceptance criteria coverage

- AC-1: auto — `pytest tests/test_mail.py`
- AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.

### Friction and automation gaps

- The test mail server took a minute to start on each run — keep it up between runs.

### Spawned follow-up tasks

- none
', NULL, NULL, NULL, DEFAULT),
	(35, 1, 'docs/planning/tasks/T-REM4-work.md', '7538735daed590e2478469733c3cc286567725f1', 'task', 'T-REM4', 'T-REM4-work', 'Send payment reminders', '# Send payment reminders

## Goal

Overdue invoices are chased by hand.

## Today

| Location | Role today |
|---|---|
| `src/mail.py` | Sends invoices. |

## Approach

1. Mail a reminder a week after the due date.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/mail.py` | modify | Mail a reminder a week after the due date. |

## Acceptance criteria

- [ ] AC-1: An overdue invoice gets one reminder.

## Out of scope

- none

## Post-mortem

### Acceptance criteria coverage

- AC-1: auto — `pytest tests/test_mail.py`
- AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.

### Friction and automation gaps

- The test mail server took a minute to start on each run — keep it up between runs.

### Spawned follow-up tasks

- none
', NULL, NULL, NULL, DEFAULT),
	(36, 1, 'docs/planning/tasks/T-RND2-round-tax-once.md', '0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2', 'task', 'T-RND2', 'T-RND2-round-tax-once', 'Round tax once, on the invoice total', '# Round tax once, on the invoice total

## Goal

Tax is rounded on each line, so a long invoice can be out by several cents.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds each line''s tax. |

## Approach

1. Sum first, then round.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py`, `src/invoice.py` | modify | Sum first, then round. |

## Acceptance criteria

- [ ] AC-1: An invoice of 100 lines at 0.05 is taxed to the cent.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(37, 1, 'docs/planning/tasks/T-SEEN-work.md', '8c2f9c900a60c8b68d6dde8d99a74eecc00ab274', 'task', 'T-SEEN', 'T-SEEN-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(39, 1, 'docs/planning/tasks/T-STAT-work.md', 'c287182f4328f07ac2b744121c8d7837d42cf4ba', 'task', 'T-STAT', 'T-STAT-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(40, 1, 'docs/planning/tasks/T-SYM3-currency-symbols.md', '3214823488fe474ac48191435d7fce207acbfb68', 'task', 'T-SYM3', 'T-SYM3-currency-symbols', 'Print currency symbols in the customer''s locale', '# Print currency symbols in the customer''s locale

## Goal

`1,000.00 EUR` reads oddly to a customer who writes `1.000,00 €`.

## Today

| Location | Role today |
|---|---|
| `src/currency.py` | Holds amounts with a currency. |

## Approach

1. Format by locale.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/currency.py` | modify | Format by locale. |

## Acceptance criteria

- [ ] AC-1: A German invoice prints `1.000,00 €`.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(41, 1, 'docs/planning/tasks/T-SYN6-retry-bank-sync.md', '6f8fb7757bbb5f18e41702df4d144904725683ad', 'task', 'T-SYN6', 'T-SYN6-retry-bank-sync', 'Retry the bank sync after a timeout', '# Retry the bank sync after a timeout

## Goal

One timeout stops the nightly sync until the next night.

## Today

| Location | Role today |
|---|---|
| `legacy/sync.py` | Fetches statements once. |
| `legacy/queue.py` | Runs it nightly. |

## Approach

1. Retry three times, backing off.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `legacy/sync.py` | modify | Retry three times, backing off. |

## Acceptance criteria

- [ ] AC-1: Two timeouts and a success give one import.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(42, 1, 'docs/planning/tasks/T-TEXT-work.md', '68301ab8d59876173c7d2d54b28f10c0414fcdd8', 'task', 'T-TEXT', 'T-TEXT-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Call `lib/export.py` once a month.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(43, 1, 'docs/planning/tasks/T-USED-work.md', '2d196dbfbd6a67eeb8865b9f45267265b034af83', 'task', 'T-USED', 'T-USED-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `settings.toml` | Holds the company''s details. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(45, 1, 'docs/planning/tasks/T-WORD-work.md', 'bc705ab5ac24b0fc89494f0a7c45695ab171541f', 'task', 'T-WORD', 'T-WORD-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| the rounding in `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(46, 1, 'docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md', '2aa57a1ff95543223ce0dd4344863c00f5623ed9', 'task', 'T-ZIP4', 'T-ZIP4-ship-a-smaller-bundle', 'Ship a smaller customer portal', '# Ship a smaller customer portal

## Goal

The portal loads 2 MB of script to show one invoice.

## Today

| Location | Role today |
|---|---|
| `portal/build.js` | Bundles the portal. |
| `dist/` | The built bundle, 2 MB today. |

## Approach

1. Split the PDF viewer into its own chunk.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `portal/build.js` | modify | Split the PDF viewer into its own chunk. |

## Acceptance criteria

- [ ] AC-1: The first page loads under 300 kB.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(47, 1, 'docs/planning/backlog/B-CRED-export-refunds.md', 'a5886829a04292131b6a683f780d637fef1e5ea3', 'backlog', 'B-CRED', 'B-CRED-export-refunds', 'Refunds are missing from the CSV export', '# Refunds are missing from the CSV export

An accountant found that credit notes never appear.
', NULL, NULL, NULL, DEFAULT),
	(48, 1, 'docs/planning/backlog/B-DARK-portal-dark-mode.md', 'cf7b8d116345742b888341c840ce301f5ba622bf', 'backlog', 'B-DARK', 'B-DARK-portal-dark-mode', 'A dark mode for the customer portal', '# A dark mode for the customer portal

Asked for twice this month.
', NULL, NULL, NULL, DEFAULT),
	(50, 1, 'docs/planning/tasks/T-DUE3-show-due-date.md', '3bc5d658c23adcab03f689f1261361b9ab499421', 'task', 'T-DUE3', 'T-DUE3-show-due-date', 'Show the due date on the PDF', '# Show the due date on the PDF

## Goal

Customers pay late because the PDF gives the terms but not the date.

## Today

| Location | Role today |
|---|---|
| `src/pdf.py` | Lays out the invoice. |

## Approach

1. Print the due date under the total.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/pdf.py` | modify | Print the due date under the total. |
| `src/invoice.py` | modify | Expose `due_on`. |

## Acceptance criteria

- [ ] AC-1: The PDF of a 30-day invoice shows its date.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(51, 1, 'docs/planning/tasks/T-DONE-work.md', '2460347a2f0bf658c5e691f3b772fab73f7cb41d', 'task', 'T-DONE', 'T-DONE-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(57, 1, 'docs/planning/tasks/T-BACK-work.md', '4558ecf2278a855106fc54de0b6ce451afc1de81', 'task', 'T-BACK', 'T-BACK-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by a cent.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(52, 1, 'docs/planning/tasks/T-RVGX-collect-by-direct-debit.md', '30b4b17a1aa642439e796d9452e5cd86b4f5e1e4', 'task', 'T-RVGX', 'T-RVGX-collect-by-direct-debit', 'Collect by direct debit', '# Collect by direct debit

## Goal

_TBD — the problem that this solves._

## Today

_TBD — how things stand now._

## Proposed

_TBD — how they will stand afterwards._

## Approach

_TBD — the steps, in order._

## Files to touch

_TBD — each location, its Kind and the change._

## Acceptance criteria

_TBD — a checklist of what can be observed when it is done._

## Out of scope

_TBD — what is left alone on purpose._

## Dependencies

- none

## Discovery context

Promoted from [[B-SEPA-direct-debit]].
', NULL, NULL, NULL, DEFAULT),
	(53, 1, 'docs/planning/backlog/B-SEPA-direct-debit.md', 'cb705e2caf6c087cff8859b938445ddaeb2f7cbc', 'backlog', 'B-SEPA', 'B-SEPA-direct-debit', 'Collect by direct debit', '# Collect by direct debit

Several customers would rather be debited than pay by card.
', NULL, NULL, NULL, DEFAULT),
	(54, 1, 'docs/planning/backlog/B-DV86-send-invoices-by-post.md', '996aa2a7ab7a953606112580fb386367e5c57033', 'backlog', 'B-DV86', 'B-DV86-send-invoices-by-post', 'Send invoices by post', '# Send invoices by post

Two customers have no e-mail.
', NULL, NULL, NULL, DEFAULT),
	(56, 1, 'docs/planning/tasks/T-VAT4-validate-vat-numbers.md', '6cd6c3ac0b363cc033dbd581164489775d39e299', 'task', 'T-VAT4', 'T-VAT4-validate-vat-numbers', 'Validate VAT numbers on entry', '# Validate VAT numbers on entry

## Goal

A mistyped VAT number is noticed only when the tax return is refused.

## Today

| Location | Role today |
|---|---|
| `src/customers.py` | Stores the number as typed. |

## Approach

1. Check the country prefix and length.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/customers.py` | modify | Check the country prefix and length. |

## Acceptance criteria

- A number of the wrong length is refused with a message.
- A valid number is stored without spaces.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(58, 1, 'docs/planning/tasks/T-LATE-work.md', '34959105be4f4bb84810c423fc5a412cda419cbc', 'task', 'T-LATE', 'T-LATE-work', 'Round totals once', '# Round totals once

## Goal

Totals are out by two cents.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds. |

## Approach

1. Sum, then round.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py` | modify | Round once. |

## Acceptance criteria

- [ ] AC-1: Totals are rounded once.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(59, 2, 'docs/planning/tasks/T-CSV1-export-credit-notes.md', '6290de94eb955cfbe75845f4bc813085be8dbcc9', 'task', 'T-CSV1', 'T-CSV1-export-credit-notes', 'Include credit notes in the CSV export', '# Include credit notes in the CSV export

## Goal

Accountants reconcile from the CSV export, and it leaves out credit notes, so their totals are too high.

## Today

| Location | Role today |
|---|---|
| `lib/export.py#to_csv` | Writes one row an invoice. |
| `lib/formats/` | The column layouts. |

## Approach

1. In `lib/export.py`, write credit notes as rows with negative amounts.
2. Add a `type` column to the layouts.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `lib/export.py` | modify | Write credit notes too. |
| `lib/formats/ledger.py` | modify | Add the `type` column. |
| `tests/test_export.py` | new | A month with one refund. |

## Acceptance criteria

- [ ] AC-1: A month with one refund exports a total equal to the ledger''s.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(60, 2, 'docs/planning/tasks/T-DUE3-show-due-date.md', 'c20179a03240a81071d6d7c126522530770add06', 'task', 'T-DUE3', 'T-DUE3-show-due-date', 'Show the due date on the PDF', '# Show the due date on the PDF

## Goal

Customers pay late because the PDF gives the terms but not the date.

## Today

| Location | Role today |
|---|---|
| `src/pdf.py` | Lays out the invoice. |

## Approach

1. Print the due date under the total.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/pdf.py` | modify | Print the due date under the total. |
| `src/invoice.py` | maybe | Expose `due_on`. |

## Acceptance criteria

- [ ] AC-1: The PDF of a 30-day invoice shows its date.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT),
	(61, 2, 'docs/planning/tasks/T-RND2-round-tax-once.md', '0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2', 'task', 'T-RND2', 'T-RND2-round-tax-once', 'Round tax once, on the invoice total', '# Round tax once, on the invoice total

## Goal

Tax is rounded on each line, so a long invoice can be out by several cents.

## Today

| Location | Role today |
|---|---|
| `src/tax.py` | Rounds each line''s tax. |

## Approach

1. Sum first, then round.
2. Cover it with a test.

## Files to touch

| Location | Kind | Change |
|---|---|---|
| `src/tax.py`, `src/invoice.py` | modify | Sum first, then round. |

## Acceptance criteria

- [ ] AC-1: An invoice of 100 lines at 0.05 is taxed to the cent.

## Out of scope

- none
', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.tokens VALUES
	(1, 'reader', 'reader@example.com', 'read', '5f21918dad658eba1908fd98d2e162427fde1d026ecb2999fe0a121949c7d76f', '2027-01-01 06:32:15.852032', NULL),
	(2, 'agent', 'agent@example.com', 'propose', '3eecba3f73fe25cca095f340e8a6d233e9e33fbde50a80eb9d0e9b0a357c8c34', '2027-01-01 06:32:18.471571', NULL),
	(3, 'operator', 'operator@example.com', 'approve', '52e69d05d2dff8a2860a567236f49cd9adfb088fcbe8b992ea15fdf1a34e14b8', '2027-01-01 06:32:20.762934', NULL),
	(4, 'revoked', 'revoked@example.com', 'approve', '3485bf2575457a8e30629cdc9a02f3ceea43b896eb4f288129662f6209c67ccb', '2027-01-01 06:32:23.09149', '2027-01-01 06:32:25.575479');
SELECT pg_catalog.setval('public.activity_id_seq', 75, true);
SELECT pg_catalog.setval('public.attempts_id_seq', 2, true);
SELECT pg_catalog.setval('public.backlog_items_id_seq', 5, true);
SELECT pg_catalog.setval('public.claims_number_seq', 1, false);
SELECT pg_catalog.setval('public.holds_id_seq', 1, false);
SELECT pg_catalog.setval('public.leases_id_seq', 27, true);
SELECT pg_catalog.setval('public.projects_id_seq', 2, true);
SELECT pg_catalog.setval('public.proposals_number_seq', 51, true);
SELECT pg_catalog.setval('public.runs_number_seq', 2, true);
SELECT pg_catalog.setval('public.snoozes_id_seq', 2, true);
SELECT pg_catalog.setval('public.submissions_id_seq', 1, false);
SELECT pg_catalog.setval('public.tasks_id_seq', 57, true);
SELECT pg_catalog.setval('public.texts_id_seq', 61, true);
SELECT pg_catalog.setval('public.tokens_id_seq', 4, true);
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
