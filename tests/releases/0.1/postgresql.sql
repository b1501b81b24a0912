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
    commit text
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
CREATE TABLE public.commits (
    project_id integer NOT NULL,
    id text NOT NULL,
    facts json NOT NULL
);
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
    fetch_error text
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
    undo_commit text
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
    reported_by text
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
    answers text NOT NULL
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
    fulltext tsvector GENERATED ALWAYS AS (((setweight(to_tsvector('simple'::regconfig, regexp_replace("left"(name, 200000), '[[:punct:]—–→·…“”‘’]+'::text, ' '::text, 'g'::text)), 'A'::"char") || setweight(to_tsvector('simple'::regconfig, regexp_replace("left"(title, 200000), '[[:punct:]—–→·…“”‘’]+'::text, ' '::text, 'g'::text)), 'B'::"char")) || setweight(to_tsvector('simple'::regconfig, regexp_replace("left"(body, 200000), '[[:punct:]—–→·…“”‘’]+'::text, ' '::text, 'g'::text)), 'D'::"char"))) STORED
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
ALTER TABLE ONLY public.backlog_items ALTER COLUMN id SET DEFAULT nextval('public.backlog_items_id_seq'::regclass);
ALTER TABLE ONLY public.leases ALTER COLUMN id SET DEFAULT nextval('public.leases_id_seq'::regclass);
ALTER TABLE ONLY public.projects ALTER COLUMN id SET DEFAULT nextval('public.projects_id_seq'::regclass);
ALTER TABLE ONLY public.proposals ALTER COLUMN number SET DEFAULT nextval('public.proposals_number_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN number SET DEFAULT nextval('public.runs_number_seq'::regclass);
ALTER TABLE ONLY public.snoozes ALTER COLUMN id SET DEFAULT nextval('public.snoozes_id_seq'::regclass);
ALTER TABLE ONLY public.tasks ALTER COLUMN id SET DEFAULT nextval('public.tasks_id_seq'::regclass);
ALTER TABLE ONLY public.texts ALTER COLUMN id SET DEFAULT nextval('public.texts_id_seq'::regclass);
ALTER TABLE ONLY public.tokens ALTER COLUMN id SET DEFAULT nextval('public.tokens_id_seq'::regclass);
INSERT INTO public.activity VALUES
	(1, 1, '2026-12-27 07:47:22.085706', 'operator <operator@example.com>', 'approved', 'T-DUE3', '', '12b822cfb31144a0a64f', '6d819822688c1324448c036829e4f623bb090279'),
	(2, 1, '2026-12-27 07:47:22.206206', 'operator <operator@example.com>', 'proposed', 'T-DONE', '', '54886bd4121c2648beb1', NULL),
	(3, 1, '2026-12-27 07:47:22.758868', 'operator <operator@example.com>', 'approved', 'T-DONE', '', '54886bd4121c2648beb1', '55dedc5e86e495c995f1a02cc3eac1f0cdddcbf3'),
	(4, 1, '2026-12-27 07:47:22.918976', 'operator <operator@example.com>', 'proposed', 'B-SEPA', '', '2a338b8b05a10f3f8f37', NULL),
	(5, 1, '2026-12-27 07:47:23.396472', 'operator <operator@example.com>', 'approved', 'B-SEPA', '', '2a338b8b05a10f3f8f37', '31345aee7ea590c1054aa7cc9b28371df8f5a883'),
	(6, 1, '2026-12-27 07:47:23.549271', 'operator <operator@example.com>', 'proposed', 'B-DV86', '', '4ac5b7e91a0e6b67c26c', NULL),
	(7, 1, '2026-12-27 07:47:24.025503', 'operator <operator@example.com>', 'approved', 'B-DV86', '', '4ac5b7e91a0e6b67c26c', 'b4cdeb14145e26cd6df4a727b4b1683d71b59dd6'),
	(8, 1, '2026-12-27 07:47:24.56034', 'operator <operator@example.com>', 'approved', 'T-VAT4', '', '4204a3245038e85c5069', '5b97ef710523f0f1cffa60fe8d15e9be5196503e'),
	(9, 1, '2026-12-27 07:47:25.022402', 'operator <operator@example.com>', 'approved', 'T-VAT4', '', 'ec6cdd2bfabef43fb005', '6f85e0c7c1e334bef62e9bfccddb8acff2019c30'),
	(10, 1, '2026-12-27 07:47:25.105913', 'operator <operator@example.com>', 'proposed', 'T-BACK', '', 'bc06ea162dadd1101130', NULL),
	(11, 1, '2026-12-27 07:47:25.493493', 'operator <operator@example.com>', 'approved', 'T-BACK', '', 'bc06ea162dadd1101130', 'b5c4a5a8e59108b4d89bbef058fda3b0952eada6'),
	(12, 1, '2026-12-27 07:47:25.790195', 'operator <operator@example.com>', 'rejected', 'T-RND2', 'Keep the two files on one row.', '605caebfe48e9070e31d', NULL),
	(13, 1, '2026-12-27 07:47:25.806515', 'operator <operator@example.com>', 'snoozed', 'T-QUE7', 'Until 2999-01-01.', NULL, NULL),
	(14, 1, '2026-12-27 07:47:25.828287', 'operator <operator@example.com>', 'snoozed', 'T-FST7', 'Until it changes.', NULL, NULL),
	(15, 1, '2026-12-27 07:47:25.868316', 'operator <operator@example.com>', 'proposed', 'T-LATE', '', '0de3eadec67347332eba', NULL),
	(16, 1, '2026-12-27 07:47:26.44023', 'agent <agent@example.com>', 'proposed', 'T-EDIT', 'It''s in euros.', '95080816b4e1444b5713', NULL),
	(17, 1, '2026-12-27 07:47:26.502754', 'agent <agent@example.com>', 'proposed', 'T-AMND', '', 'f0c57edcbbdfdce3b663', NULL),
	(18, 1, '2026-12-27 07:47:26.558468', 'agent <agent@example.com>', 'proposed', 'B-3OIE', '', 'd5fa490dfbe96fd3659d', NULL),
	(19, 1, '2026-12-27 07:47:26.617538', 'agent <agent@example.com>', 'proposed', 'B-CRED', '', '70068a626730fc48a161', NULL),
	(20, 1, '2026-12-27 07:47:26.680838', 'agent <agent@example.com>', 'proposed', 'B-DARK', '', 'db9fd76fb9bf8c6b36f1', NULL),
	(21, 1, '2026-12-27 07:47:26.776231', 'agent <agent@example.com>', 'proposed', 'T-REM3', '', 'a578b00f599c5b305ecc', NULL),
	(22, 1, '2026-12-27 07:47:26.827637', 'agent <agent@example.com>', 'proposed', 'T-REM4', '', '610df09f8263a6bde8f7', NULL),
	(23, 1, '2026-12-27 07:47:26.938788', 'agent <agent@example.com>', 'proposed', 'T-REF9', '', '115b2fcc3a7ce7265267', NULL),
	(24, 1, '2026-12-27 07:47:27.043112', 'agent <agent@example.com>', 'proposed', 'T-PULL', '', '64e6b0730ea951152031', NULL),
	(25, 1, '2026-12-27 07:47:27.141513', 'agent <agent@example.com>', 'proposed', 'T-LGO2', '', '67cb1cdc3c7359264bca', NULL),
	(26, 1, '2026-12-27 07:47:27.233775', 'agent <agent@example.com>', 'proposed', 'T-NUM1', '', '670c8ef4366c1d97f172', NULL),
	(27, 1, '2026-12-27 07:47:27.33683', 'agent <agent@example.com>', 'proposed', 'T-REM3', '', '9bc406354bf2d60b7e23', NULL);
INSERT INTO public.alembic_version VALUES
	('0002');
INSERT INTO public.backlog_items VALUES
	(1, 1, 'docs/planning/backlog/B-CRED-export-refunds.md', 'a5886829a04292131b6a683f780d637fef1e5ea3', 'B-CRED', 'B-CRED-export-refunds', 'Refunds are missing from the CSV export', 'untriaged', '', '2026-12-13', '', 1, '[]', false, NULL, NULL),
	(2, 1, 'docs/planning/backlog/B-DARK-portal-dark-mode.md', 'cf7b8d116345742b888341c840ce301f5ba622bf', 'B-DARK', 'B-DARK-portal-dark-mode', 'A dark mode for the customer portal', 'untriaged', '', '2026-12-13', '', 1, '[]', false, NULL, NULL),
	(4, 1, 'docs/planning/backlog/B-SEPA-direct-debit.md', 'fc51d121aa81faa22627f47a541e970bc982a69b', 'B-SEPA', 'B-SEPA-direct-debit', 'Collect by direct debit', 'promoted/task', '[[T-RVGX-collect-by-direct-debit]]', '2026-12-12', '2026-12-27', 1, '[]', false, NULL, NULL),
	(5, 1, 'docs/planning/backlog/B-DV86-send-invoices-by-post.md', '2345bce1a137154299f369d33be934f39f4225a0', 'B-DV86', 'B-DV86-send-invoices-by-post', 'Send invoices by post', 'untriaged', '', '2026-12-27', '', 1, '[]', false, NULL, NULL);
INSERT INTO public.commits VALUES
	(1, '1d414f8a40aa2397db4c0890a06e07f02b3ece04', '[[], 1796283714, "taskmend demo", "Start the invoicing service\n", [[null, ".gitignore", "0000000000000000000000000000000000000000", "6691da6e201923b5502428e5bc05c8e7da139691", 0], [null, "README.md", "0000000000000000000000000000000000000000", "672ad888662a8878d36e9204dcdb4af6bb105a42", 0], [null, "legacy/queue.py", "0000000000000000000000000000000000000000", "b8aa97cb1f6cbca20eb3922ca15015981f12f0d5", 0], [null, "legacy/sync.py", "0000000000000000000000000000000000000000", "c8c11844775e5393aa356ddabb269bc0f0cb8d98", 0], [null, "lib/export.py", "0000000000000000000000000000000000000000", "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", 0], [null, "lib/formats/ledger.py", "0000000000000000000000000000000000000000", "6206a6897accd728830ae765995c997c393481f6", 0], [null, "lib/formats/summary.py", "0000000000000000000000000000000000000000", "5649a606e849de335579e34049a5764350c77d1d", 0], [null, "plugin/skills/orchestrate/SKILL.md", "0000000000000000000000000000000000000000", "c39ca0f76e5096884cea67a4b412def2b6e81f61", 0], [null, "plugin/skills/spawn-task-pr/SKILL.md", "0000000000000000000000000000000000000000", "36aba6e5a4678a85634ae12dd005d7c50c01f28f", 0], [null, "plugin/skills/task-work/SKILL.md", "0000000000000000000000000000000000000000", "23b53d109205626baedce689c7babc477098a4da", 0], [null, "portal/build.js", "0000000000000000000000000000000000000000", "915106dd0db7844488ba0d4fd8b95ceaf6270b92", 0], [null, "sdlc.yaml", "0000000000000000000000000000000000000000", "e146f1b706e7844651e6a8efff8b45929526c5a0", 0], [null, "settings.toml", "0000000000000000000000000000000000000000", "265c21997a41ae366e8b5f9615c25071f1806198", 0], [null, "src/customers.py", "0000000000000000000000000000000000000000", "1ce897522e0c606e4991af158cfd1bb7f7ff8aab", 0], [null, "src/invoice.py", "0000000000000000000000000000000000000000", "2aa4992fd3ed0bad7723c56cc39340b9f71d82e3", 0], [null, "src/mail.py", "0000000000000000000000000000000000000000", "d3ff91c7806223bc2a738799e68049b688020786", 0], [null, "src/payments.py", "0000000000000000000000000000000000000000", "54a06ae784dec0a129bb2e3ce41e5721c30dc49c", 0], [null, "src/pdf.py", "0000000000000000000000000000000000000000", "f62af4123ca9d6a8c7aa2318a8f3c83d80bd63cf", 0], [null, "src/tax.py", "0000000000000000000000000000000000000000", "47ee91ce4f86bb9c1511a092a2c668625420ac97", 0]]]'),
	(1, '1ac009bd29a65148df9d3db76414098c4338edb2', '[["1d414f8a40aa2397db4c0890a06e07f02b3ece04"], 1796629314, "taskmend demo", "docs(tasks): add T-CSV1-export-credit-notes\n", [[null, "docs/planning/tasks/T-CSV1-export-credit-notes.md", "0000000000000000000000000000000000000000", "6290de94eb955cfbe75845f4bc813085be8dbcc9", 0]]]'),
	(1, 'cac5ddb2c10fed52090a1ece73392240f4f68261', '[["1ac009bd29a65148df9d3db76414098c4338edb2"], 1796650914, "taskmend demo", "docs(tasks): add T-RND2-round-tax-once\n", [[null, "docs/planning/tasks/T-RND2-round-tax-once.md", "0000000000000000000000000000000000000000", "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2", 0]]]'),
	(1, 'cff015a23083cf04c989bc057dc41f96b961ad83', '[["cac5ddb2c10fed52090a1ece73392240f4f68261"], 1796672514, "taskmend demo", "docs(tasks): add T-DUE3-show-due-date\n", [[null, "docs/planning/tasks/T-DUE3-show-due-date.md", "0000000000000000000000000000000000000000", "c20179a03240a81071d6d7c126522530770add06", 0]]]'),
	(1, '7a098eb53c31b35dcf2b9889e13b3e16391dd02b', '[["cff015a23083cf04c989bc057dc41f96b961ad83"], 1796694114, "taskmend demo", "docs(tasks): add T-VAT4-validate-vat-numbers\n", [[null, "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "0000000000000000000000000000000000000000", "6cd6c3ac0b363cc033dbd581164489775d39e299", 0]]]'),
	(1, '6950ac4f2db73981721d473c177946229ff35397', '[["7a098eb53c31b35dcf2b9889e13b3e16391dd02b"], 1796715714, "taskmend demo", "docs(tasks): add T-LOG5-log-failed-payments\n", [[null, "docs/planning/tasks/T-LOG5-log-failed-payments.md", "0000000000000000000000000000000000000000", "c74791140c85c27025731a0e2764187af864979f", 0]]]'),
	(1, 'ee816020e26be77d0c13fffc7437fca0cd57a191', '[["6950ac4f2db73981721d473c177946229ff35397"], 1796737314, "taskmend demo", "docs(tasks): add T-SYN6-retry-bank-sync\n", [[null, "docs/planning/tasks/T-SYN6-retry-bank-sync.md", "0000000000000000000000000000000000000000", "6f8fb7757bbb5f18e41702df4d144904725683ad", 0]]]'),
	(1, '4764c21e3fbf104a5784bcef7cc91b44c954137d', '[["ee816020e26be77d0c13fffc7437fca0cd57a191"], 1796758914, "taskmend demo", "docs(tasks): add T-QUE7-bound-the-sync-queue\n", [[null, "docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "0000000000000000000000000000000000000000", "704d41e99ea60090cb320d443bdc4c132d03b3d5", 0]]]'),
	(1, 'b8d8027500b075c46474d2e24371fc27507d02ec', '[["4764c21e3fbf104a5784bcef7cc91b44c954137d"], 1796780514, "taskmend demo", "docs(tasks): add T-ALR8-alert-on-failed-sync\n", [[null, "docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "0000000000000000000000000000000000000000", "bf103d2a21ae1d47c0d4451d4addd0314ee63dd7", 0]]]'),
	(1, '5f82fcd2b6b285e85bf3e5efc1e6bf208f9a2657', '[["b8d8027500b075c46474d2e24371fc27507d02ec"], 1796802114, "taskmend demo", "docs(tasks): add T-CUS9-merge-duplicate-customers\n", [[null, "docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "0000000000000000000000000000000000000000", "205de547b03f01a84a24f192fdbcdde1e80374dc", 0]]]'),
	(1, 'bb6174b1cc89b4a683c2a2c258bf0ca5f948e8a9', '[["5f82fcd2b6b285e85bf3e5efc1e6bf208f9a2657"], 1796823714, "taskmend demo", "docs(tasks): add T-CUR1-add-currencies\n", [[null, "docs/planning/tasks/T-CUR1-add-currencies.md", "0000000000000000000000000000000000000000", "64ff90fbc82f94a9b384841c510a0b4962146af9", 0]]]'),
	(1, '41e5994a9f18fb1c7ab92935d44f7468bd60733a', '[["bb6174b1cc89b4a683c2a2c258bf0ca5f948e8a9"], 1796845314, "taskmend demo", "docs(tasks): add T-RAT2-daily-exchange-rates\n", [[null, "docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "0000000000000000000000000000000000000000", "1a080306c9d42d28b2864713f5cce78de1f5503f", 0]]]'),
	(1, '291eb07283919848ef0e5ca40d9b47bf4bafa72a', '[["41e5994a9f18fb1c7ab92935d44f7468bd60733a"], 1796866914, "taskmend demo", "docs(tasks): add T-SYM3-currency-symbols\n", [[null, "docs/planning/tasks/T-SYM3-currency-symbols.md", "0000000000000000000000000000000000000000", "3214823488fe474ac48191435d7fce207acbfb68", 0]]]'),
	(1, 'b960d99dfdd5bb59f6e83183ab16b853ad7079fa', '[["291eb07283919848ef0e5ca40d9b47bf4bafa72a"], 1796888514, "taskmend demo", "docs(tasks): add T-ZIP4-ship-a-smaller-bundle\n", [[null, "docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "0000000000000000000000000000000000000000", "2aa57a1ff95543223ce0dd4344863c00f5623ed9", 0]]]'),
	(1, 'e2b5f99235159e12d23b52d017a3bb950ce7f5a4', '[["b960d99dfdd5bb59f6e83183ab16b853ad7079fa"], 1796910114, "taskmend demo", "docs(tasks): add T-FEE5-late-fees\n", [[null, "docs/planning/tasks/T-FEE5-late-fees.md", "0000000000000000000000000000000000000000", "432ba272f1dfbeaac3a9fbd81001ad37fb6523f1", 0]]]'),
	(1, 'd1c9b4f3b82296054c7d274fdafe3653bb15a9ac', '[["e2b5f99235159e12d23b52d017a3bb950ce7f5a4"], 1796931714, "taskmend demo", "docs(tasks): add T-ARC6-archive-old-invoices\n", [[null, "docs/planning/tasks/T-ARC6-archive-old-invoices.md", "0000000000000000000000000000000000000000", "a5575d059f0a9b8e49c079baa81670752f23bd32", 0]]]'),
	(1, '7ab25e20ddf0d8a60e864a9164b785faa68b1169', '[["d1c9b4f3b82296054c7d274fdafe3653bb15a9ac"], 1796953314, "taskmend demo", "docs(tasks): add T-FST7-faster-statements\n", [[null, "docs/planning/tasks/T-FST7-faster-statements.md", "0000000000000000000000000000000000000000", "7f9fff7368a3efff15bc9f2b3f1d5af3a6b2a8d4", 0]]]'),
	(1, 'afeb779f780fc5585abe0ba0e72feebe1bc89591', '[["7ab25e20ddf0d8a60e864a9164b785faa68b1169"], 1796974914, "taskmend demo", "docs(tasks): add T-CFG8-configurable-terms\n", [[null, "docs/planning/tasks/T-CFG8-configurable-terms.md", "0000000000000000000000000000000000000000", "5f3d7ebbf8832ca8496eecba3ee123960d6548e7", 0]]]'),
	(1, 'edb0c358624d3af71075b5e3d68c51fa50152d17', '[["afeb779f780fc5585abe0ba0e72feebe1bc89591"], 1796996514, "taskmend demo", "docs(tasks): add T-REF9-partial-refunds\n", [[null, "docs/planning/tasks/T-REF9-partial-refunds.md", "0000000000000000000000000000000000000000", "af5f76d61db72e7013f4b38e6a119ecdcd39098d", 0]]]'),
	(1, '1ac9a03671ce14bc8a53f4dc9586aa59a3413c56', '[["edb0c358624d3af71075b5e3d68c51fa50152d17"], 1797018114, "taskmend demo", "docs(tasks): add T-NUM1-gapless-numbers\n", [[null, "docs/planning/tasks/T-NUM1-gapless-numbers.md", "0000000000000000000000000000000000000000", "691fb648b1bb6dc21624b157e973ded82b5015d6", 0]]]'),
	(1, '716996b96087c13870777581ca3d6f119043c2ea', '[["1ac9a03671ce14bc8a53f4dc9586aa59a3413c56"], 1797039714, "taskmend demo", "docs(tasks): add T-LGO2-logo-on-the-pdf\n", [[null, "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "0000000000000000000000000000000000000000", "8cbb11676a7810e79c90b45d191b9f22fcddc0b9", 0]]]'),
	(1, '4ff49d8fa449163073913e6ec5e4b39ac3c759b6', '[["716996b96087c13870777581ca3d6f119043c2ea"], 1797061314, "taskmend demo", "docs(tasks): add T-REM3-payment-reminders\n", [[null, "docs/planning/tasks/T-REM3-payment-reminders.md", "0000000000000000000000000000000000000000", "85f60ee7dc4a9386ebab8b760d90d0bc491118bc", 0]]]'),
	(1, '29c3988dc4debdeef25804e7c434c80fd509c46f', '[["4ff49d8fa449163073913e6ec5e4b39ac3c759b6"], 1797104514, "taskmend demo", "docs(backlog): capture direct-debit\n", [[null, "docs/planning/backlog/B-SEPA-direct-debit.md", "0000000000000000000000000000000000000000", "e189eb0058d49cf7db2b1c1798eee5a6c94932cb", 0]]]'),
	(1, '003ea3061c6a3d6f70702ef54d8f398ec0023045', '[["29c3988dc4debdeef25804e7c434c80fd509c46f"], 1797126114, "taskmend demo", "docs(backlog): capture export-refunds\n", [[null, "docs/planning/backlog/B-CRED-export-refunds.md", "0000000000000000000000000000000000000000", "a5886829a04292131b6a683f780d637fef1e5ea3", 0]]]'),
	(1, '54a453b01995c664da2623f4b8f48ae633e7a605', '[["003ea3061c6a3d6f70702ef54d8f398ec0023045"], 1797147714, "taskmend demo", "docs(backlog): capture portal-dark-mode\n", [[null, "docs/planning/backlog/B-DARK-portal-dark-mode.md", "0000000000000000000000000000000000000000", "cf7b8d116345742b888341c840ce301f5ba622bf", 0]]]'),
	(1, 'c2dda48836ae93f1de869b3e545f890e48adc0ee', '[["54a453b01995c664da2623f4b8f48ae633e7a605"], 1797234114, "taskmend demo", "chore(tasks): start T-REM3-payment-reminders\n", [["docs/planning/tasks/T-REM3-payment-reminders.md", "docs/planning/tasks/T-REM3-payment-reminders.md", "85f60ee7dc4a9386ebab8b760d90d0bc491118bc", "3f865ba0f01bd0c45067bc714f1e36fe13867dab", 0]]]'),
	(1, 'bde76fda89cd6ed3c40b985ff2ee09bc02ffc1d6', '[["c2dda48836ae93f1de869b3e545f890e48adc0ee"], 1797251394, "taskmend demo", "Send a reminder a week after the due date\n", [["src/mail.py", "src/mail.py", "d3ff91c7806223bc2a738799e68049b688020786", "c5108ec13a5f8b53f4f65f8494f73db18a0510b5", 0]]]'),
	(1, 'bea255eb6d833c79bc291cf0fe07270b3d5abead', '[["bde76fda89cd6ed3c40b985ff2ee09bc02ffc1d6"], 1797277314, "taskmend demo", "docs(tasks): mark T-REM3-payment-reminders closed/done\n", [["docs/planning/tasks/T-REM3-payment-reminders.md", "docs/planning/tasks/T-REM3-payment-reminders.md", "3f865ba0f01bd0c45067bc714f1e36fe13867dab", "ed8a25b559e6bac04f49dc7600caf0da0cf71bea", 0]]]'),
	(1, '1ca902443af55d192dcc147a6cf21e2197ff9f34', '[["bea255eb6d833c79bc291cf0fe07270b3d5abead"], 1797493314, "taskmend demo", "Move the exports under src/reports\n", [["lib/export.py", "src/reports/export.py", "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", 100], ["lib/formats/ledger.py", "src/reports/formats/ledger.py", "6206a6897accd728830ae765995c997c393481f6", "6206a6897accd728830ae765995c997c393481f6", 100], ["lib/formats/summary.py", "src/reports/formats/summary.py", "5649a606e849de335579e34049a5764350c77d1d", "5649a606e849de335579e34049a5764350c77d1d", 100]]]'),
	(1, '286fa332be59739d22f6e92b6b3f66db262db3fe', '[["1ca902443af55d192dcc147a6cf21e2197ff9f34"], 1797579714, "taskmend demo", "Keep the company''s details with the code\n", [["settings.toml", "src/settings.toml", "265c21997a41ae366e8b5f9615c25071f1806198", "265c21997a41ae366e8b5f9615c25071f1806198", 100]]]'),
	(1, 'cd15e3acf998c486d74b2f37a22e05d91343dab9', '[["286fa332be59739d22f6e92b6b3f66db262db3fe"], 1797588354, "taskmend demo", "Add settings for the linter\n", [[null, "settings.toml", "0000000000000000000000000000000000000000", "f75af69da56e6959fada22f5e7ebb06a6d5d8c6f", 0]]]'),
	(1, '0d16f757cbe0066c3d5121de0728ef24384e9fe5', '[["cd15e3acf998c486d74b2f37a22e05d91343dab9"], 1797752514, "taskmend demo", "Replace the nightly sync with the bank''s feed\n", [["legacy/queue.py", null, "b8aa97cb1f6cbca20eb3922ca15015981f12f0d5", "0000000000000000000000000000000000000000", 0], ["legacy/sync.py", null, "c8c11844775e5393aa356ddabb269bc0f0cb8d98", "0000000000000000000000000000000000000000", 0], [null, "src/jobs/queue.py", "0000000000000000000000000000000000000000", "21d3d9b8da1b4a06544142971eb30cbfffb5c0a2", 0], [null, "src/jobs/sync.py", "0000000000000000000000000000000000000000", "69455b0382bdc7d5b6da11bb1254eeccecca636b", 0]]]'),
	(1, '98dac0c039a37d6f726b8bef3f6b07b77fc1c09e', '[["0d16f757cbe0066c3d5121de0728ef24384e9fe5"], 1797838914, "taskmend demo", "docs(tasks): flag T-DUE3-show-due-date as needs-definition\n", [["docs/planning/tasks/T-DUE3-show-due-date.md", "docs/planning/tasks/T-DUE3-show-due-date.md", "c20179a03240a81071d6d7c126522530770add06", "cf72fd32ee6edbe653be552b86ae3d21e9157de4", 0]]]'),
	(1, '50b120fa6752deec20a52a6c3a347c6a68af191b', '[["98dac0c039a37d6f726b8bef3f6b07b77fc1c09e"], 1797925314, "taskmend demo", "docs(tasks): flag T-FST7-faster-statements as needs-definition\n", [["docs/planning/tasks/T-FST7-faster-statements.md", "docs/planning/tasks/T-FST7-faster-statements.md", "7f9fff7368a3efff15bc9f2b3f1d5af3a6b2a8d4", "58c2026703a2e0f3886f25a4a922d06c88b2e22a", 0]]]'),
	(1, '1e46923d3d47e835c613dc4d59776fa1ca528356', '[["50b120fa6752deec20a52a6c3a347c6a68af191b"], 1798011714, "taskmend demo", "chore(tasks): start T-LGO2-logo-on-the-pdf\n", [["docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "8cbb11676a7810e79c90b45d191b9f22fcddc0b9", "641d8ce3a38ad4de2814686ea75df8976228ca31", 0]]]'),
	(1, '578d7c42b9cf7b2b1a3829399a24e17be6b1e1f6', '[["1e46923d3d47e835c613dc4d59776fa1ca528356"], 1798020354, "taskmend demo", "Draw the logo in the header\n", [["src/pdf.py", "src/pdf.py", "f62af4123ca9d6a8c7aa2318a8f3c83d80bd63cf", "380110b4038772586654855957f8ed54ad1a5b72", 0]]]'),
	(1, '3b322b72298e15609ea4f6b455b7734ef4b1794a', '[["1e46923d3d47e835c613dc4d59776fa1ca528356", "578d7c42b9cf7b2b1a3829399a24e17be6b1e1f6"], 1798098114, "taskmend demo", "Merge pull request #40 from example/task/T-LGO2-logo-on-the-pdf\n", []]'),
	(1, '2b94c6bbd6a4a339d71350ee61af1c1fa362ef24', '[["3b322b72298e15609ea4f6b455b7734ef4b1794a"], 1798184514, "taskmend demo", "chore(tasks): start T-REF9-partial-refunds\n", [["docs/planning/tasks/T-REF9-partial-refunds.md", "docs/planning/tasks/T-REF9-partial-refunds.md", "af5f76d61db72e7013f4b38e6a119ecdcd39098d", "454866ccbc24a61b888715b3d70d79b7fc0ba2fa", 0]]]'),
	(1, '0dab843100cd777fbcbae3ebe5bbc71d88f7eff5', '[["2b94c6bbd6a4a339d71350ee61af1c1fa362ef24"], 1798270914, "taskmend demo", "chore(tasks): start T-NUM1-gapless-numbers\n", [["docs/planning/tasks/T-NUM1-gapless-numbers.md", "docs/planning/tasks/T-NUM1-gapless-numbers.md", "691fb648b1bb6dc21624b157e973ded82b5015d6", "6cf942289d1adc4a3b0595522e5ee5406063521b", 0]]]'),
	(2, '1ac009bd29a65148df9d3db76414098c4338edb2', '[["1d414f8a40aa2397db4c0890a06e07f02b3ece04"], 1796629314, "taskmend demo", "docs(tasks): add T-CSV1-export-credit-notes\n", [[null, "docs/planning/tasks/T-CSV1-export-credit-notes.md", "0000000000000000000000000000000000000000", "6290de94eb955cfbe75845f4bc813085be8dbcc9", 0]]]'),
	(1, 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', '[["0dab843100cd777fbcbae3ebe5bbc71d88f7eff5"], 1798270914, "Operator", "Add tasks\n", [[null, "docs/planning/tasks/T-AMND-work.md", "0000000000000000000000000000000000000000", "e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21", 0], [null, "docs/planning/tasks/T-ASKS-work.md", "0000000000000000000000000000000000000000", "4daae7373a70c93fec8f511fe211fe0e4697ab5c", 0], [null, "docs/planning/tasks/T-BACK-work.md", "0000000000000000000000000000000000000000", "07156dff8ef024aef3535e53c967c469b0684a96", 0], [null, "docs/planning/tasks/T-CASE-work.md", "0000000000000000000000000000000000000000", "61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478", 0], [null, "docs/planning/tasks/T-CODE-work.md", "0000000000000000000000000000000000000000", "b862c988652b324b37689e872b7391343aa236ff", 0], [null, "docs/planning/tasks/T-DONE-work.md", "0000000000000000000000000000000000000000", "da4c0643d306624aac0cf92f2d73feab3665b658", 0], [null, "docs/planning/tasks/T-DROP-work.md", "0000000000000000000000000000000000000000", "e0640bc1d795b2a79eb5d5423999fa6df5568d73", 0], [null, "docs/planning/tasks/T-EDIT-work.md", "0000000000000000000000000000000000000000", "13702a5ac5313a3777ab5316d45cc004a422a83b", 0], [null, "docs/planning/tasks/T-FLAG-work.md", "0000000000000000000000000000000000000000", "bf9f262952a4c3cf780dc769f31e8a6fd90402bb", 0], [null, "docs/planning/tasks/T-GLOB-work.md", "0000000000000000000000000000000000000000", "719c8f0de4812fab5e4747f436458701453278f1", 0], [null, "docs/planning/tasks/T-KIND-work.md", "0000000000000000000000000000000000000000", "68cec804cd6374c3b2973477d5923371f028126f", 0], [null, "docs/planning/tasks/T-KNEW-work.md", "0000000000000000000000000000000000000000", "c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e", 0], [null, "docs/planning/tasks/T-LATE-work.md", "0000000000000000000000000000000000000000", "2ad797219c69a951cbecce966405637b90cb2bda", 0], [null, "docs/planning/tasks/T-LIST-work.md", "0000000000000000000000000000000000000000", "d9cfa5e86d19183a6618e0794a6d8708050b441f", 0], [null, "docs/planning/tasks/T-MANY-work.md", "0000000000000000000000000000000000000000", "f3a4d764ae5ffeede9211ca2774d976e97e49b37", 0], [null, "docs/planning/tasks/T-MOVE-work.md", "0000000000000000000000000000000000000000", "6ae257e4fba7c0aa40ac73749af44b8ca98accd4", 0], [null, "docs/planning/tasks/T-NOTE-work.md", "0000000000000000000000000000000000000000", "052708080807e43c7f4ab24dd4d50ecbe090499a", 0], [null, "docs/planning/tasks/T-PULL-work.md", "0000000000000000000000000000000000000000", "0aac01695e52b92acd297321aee30c94a026c1e1", 0], [null, "docs/planning/tasks/T-SEEN-work.md", "0000000000000000000000000000000000000000", "8c2f9c900a60c8b68d6dde8d99a74eecc00ab274", 0], [null, "docs/planning/tasks/T-SHUT-work.md", "0000000000000000000000000000000000000000", "6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37", 0], [null, "docs/planning/tasks/T-STAT-work.md", "0000000000000000000000000000000000000000", "c287182f4328f07ac2b744121c8d7837d42cf4ba", 0], [null, "docs/planning/tasks/T-TEXT-work.md", "0000000000000000000000000000000000000000", "68301ab8d59876173c7d2d54b28f10c0414fcdd8", 0], [null, "docs/planning/tasks/T-USED-work.md", "0000000000000000000000000000000000000000", "2d196dbfbd6a67eeb8865b9f45267265b034af83", 0], [null, "docs/planning/tasks/T-WORD-work.md", "0000000000000000000000000000000000000000", "bc705ab5ac24b0fc89494f0a7c45695ab171541f", 0]]]'),
	(1, 'c43f4f94f34a5fcd3957fda432985ed7c69ef58a', '[["ed977a69a2cc085b0a8cb069d16c026d8f0a14a3"], 1798270914, "Operator", "Use GitHub\n", [[null, "docs/planning/tasks/T-REM4-work.md", "0000000000000000000000000000000000000000", "7538735daed590e2478469733c3cc286567725f1", 0], [null, "taskmend.toml", "0000000000000000000000000000000000000000", "b63fb7cb7d6075747a1e307ba4cf8bb3752e185d", 0]]]'),
	(1, '6d819822688c1324448c036829e4f623bb090279', '[["c43f4f94f34a5fcd3957fda432985ed7c69ef58a"], 1798270914, "operator", "chore(tasks): auto-fix kind-mismatch for T-DUE3-show-due-date\n\n- The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py`\n  exists. Change the Kind to `modify`.\n\nTaskmend-Proposal: 12b822cfb31144a0a64f\nTaskmend-Kind: fix\nTaskmend-Approved-By: operator <operator@example.com>\n", [["docs/planning/tasks/T-DUE3-show-due-date.md", "docs/planning/tasks/T-DUE3-show-due-date.md", "cf72fd32ee6edbe653be552b86ae3d21e9157de4", "3bc5d658c23adcab03f689f1261361b9ab499421", 0]]]'),
	(1, '55dedc5e86e495c995f1a02cc3eac1f0cdddcbf3', '[["6d819822688c1324448c036829e4f623bb090279"], 1798270914, "operator", "chore(tasks): close T-DONE-work as wontdo\n\n- Nobody asked for it.\n\nTaskmend-Proposal: 54886bd4121c2648beb1\nTaskmend-Kind: close\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", [["docs/planning/tasks/T-DONE-work.md", "docs/planning/tasks/T-DONE-work.md", "da4c0643d306624aac0cf92f2d73feab3665b658", "e336d331c605e598028800030708ba9f0085ab37", 0]]]'),
	(1, '31345aee7ea590c1054aa7cc9b28371df8f5a883', '[["55dedc5e86e495c995f1a02cc3eac1f0cdddcbf3"], 1798270914, "operator", "docs(planning): promote backlog/B-SEPA-direct-debit to task/T-RVGX-collect-by-direct-debit\n\nTaskmend-Proposal: 2a338b8b05a10f3f8f37\nTaskmend-Kind: backlog\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", [["docs/planning/backlog/B-SEPA-direct-debit.md", "docs/planning/backlog/B-SEPA-direct-debit.md", "e189eb0058d49cf7db2b1c1798eee5a6c94932cb", "fc51d121aa81faa22627f47a541e970bc982a69b", 0], [null, "docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "0000000000000000000000000000000000000000", "7264585511d7163a6ce4e5461fd74b337f01555e", 0]]]'),
	(1, 'b4cdeb14145e26cd6df4a727b4b1683d71b59dd6', '[["31345aee7ea590c1054aa7cc9b28371df8f5a883"], 1798270914, "operator", "docs(backlog): capture send-invoices-by-post\n\nTaskmend-Proposal: 4ac5b7e91a0e6b67c26c\nTaskmend-Kind: capture\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", [[null, "docs/planning/backlog/B-DV86-send-invoices-by-post.md", "0000000000000000000000000000000000000000", "2345bce1a137154299f369d33be934f39f4225a0", 0]]]'),
	(1, '5b97ef710523f0f1cffa60fe8d15e9be5196503e', '[["b4cdeb14145e26cd6df4a727b4b1683d71b59dd6"], 1798270914, "operator", "chore(tasks): auto-fix acceptance-format for T-VAT4-validate-vat-numbers\n\n- 2 of the 2 acceptance criteria are not checkboxes. Make them `- [ ]\n  AC-n:` items.\n\nTaskmend-Proposal: 4204a3245038e85c5069\nTaskmend-Kind: fix\nTaskmend-Approved-By: operator <operator@example.com>\n", [["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "6cd6c3ac0b363cc033dbd581164489775d39e299", "bd553ea97f5e68cf09d57a3ec92b2d3fa497147b", 0]]]'),
	(1, '6f85e0c7c1e334bef62e9bfccddb8acff2019c30', '[["5b97ef710523f0f1cffa60fe8d15e9be5196503e"], 1798270914, "operator", "chore(tasks): undo auto-fix acceptance-format for T-VAT4-validate-vat-numbers\n\n- This reverts commit 5b97ef710523f0f1cffa60fe8d15e9be5196503e.\n\nTaskmend-Proposal: ec6cdd2bfabef43fb005\nTaskmend-Kind: undo\nTaskmend-Undoes: 4204a3245038e85c5069\nTaskmend-Approved-By: operator <operator@example.com>\n", [["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "bd553ea97f5e68cf09d57a3ec92b2d3fa497147b", "6cd6c3ac0b363cc033dbd581164489775d39e299", 0]]]'),
	(1, 'b5c4a5a8e59108b4d89bbef058fda3b0952eada6', '[["6f85e0c7c1e334bef62e9bfccddb8acff2019c30"], 1798270914, "operator", "chore(tasks): set impact low for T-BACK-work\n\nTaskmend-Proposal: bc06ea162dadd1101130\nTaskmend-Kind: amend\nTaskmend-Proposed-By: operator <operator@example.com>\nTaskmend-Approved-By: operator <operator@example.com>\n", [["docs/planning/tasks/T-BACK-work.md", "docs/planning/tasks/T-BACK-work.md", "07156dff8ef024aef3535e53c967c469b0684a96", "4558ecf2278a855106fc54de0b6ce451afc1de81", 0]]]'),
	(1, '4bdb9ff0c915ea40fa12aa6c13b675d7f68ec36b', '[["b5c4a5a8e59108b4d89bbef058fda3b0952eada6"], 1798270914, "Operator", "Reword a task\n", [["docs/planning/tasks/T-LATE-work.md", "docs/planning/tasks/T-LATE-work.md", "2ad797219c69a951cbecce966405637b90cb2bda", "34959105be4f4bb84810c423fc5a412cda419cbc", 0]]]'),
	(2, '1d414f8a40aa2397db4c0890a06e07f02b3ece04', '[[], 1796283714, "taskmend demo", "Start the invoicing service\n", [[null, ".gitignore", "0000000000000000000000000000000000000000", "6691da6e201923b5502428e5bc05c8e7da139691", 0], [null, "README.md", "0000000000000000000000000000000000000000", "672ad888662a8878d36e9204dcdb4af6bb105a42", 0], [null, "legacy/queue.py", "0000000000000000000000000000000000000000", "b8aa97cb1f6cbca20eb3922ca15015981f12f0d5", 0], [null, "legacy/sync.py", "0000000000000000000000000000000000000000", "c8c11844775e5393aa356ddabb269bc0f0cb8d98", 0], [null, "lib/export.py", "0000000000000000000000000000000000000000", "318c39ead96c7c833bb3d8a86e712a7264bd8eb1", 0], [null, "lib/formats/ledger.py", "0000000000000000000000000000000000000000", "6206a6897accd728830ae765995c997c393481f6", 0], [null, "lib/formats/summary.py", "0000000000000000000000000000000000000000", "5649a606e849de335579e34049a5764350c77d1d", 0], [null, "plugin/skills/orchestrate/SKILL.md", "0000000000000000000000000000000000000000", "c39ca0f76e5096884cea67a4b412def2b6e81f61", 0], [null, "plugin/skills/spawn-task-pr/SKILL.md", "0000000000000000000000000000000000000000", "36aba6e5a4678a85634ae12dd005d7c50c01f28f", 0], [null, "plugin/skills/task-work/SKILL.md", "0000000000000000000000000000000000000000", "23b53d109205626baedce689c7babc477098a4da", 0], [null, "portal/build.js", "0000000000000000000000000000000000000000", "915106dd0db7844488ba0d4fd8b95ceaf6270b92", 0], [null, "sdlc.yaml", "0000000000000000000000000000000000000000", "e146f1b706e7844651e6a8efff8b45929526c5a0", 0], [null, "settings.toml", "0000000000000000000000000000000000000000", "265c21997a41ae366e8b5f9615c25071f1806198", 0], [null, "src/customers.py", "0000000000000000000000000000000000000000", "1ce897522e0c606e4991af158cfd1bb7f7ff8aab", 0], [null, "src/invoice.py", "0000000000000000000000000000000000000000", "2aa4992fd3ed0bad7723c56cc39340b9f71d82e3", 0], [null, "src/mail.py", "0000000000000000000000000000000000000000", "d3ff91c7806223bc2a738799e68049b688020786", 0], [null, "src/payments.py", "0000000000000000000000000000000000000000", "54a06ae784dec0a129bb2e3ce41e5721c30dc49c", 0], [null, "src/pdf.py", "0000000000000000000000000000000000000000", "f62af4123ca9d6a8c7aa2318a8f3c83d80bd63cf", 0], [null, "src/tax.py", "0000000000000000000000000000000000000000", "47ee91ce4f86bb9c1511a092a2c668625420ac97", 0]]]'),
	(2, 'cac5ddb2c10fed52090a1ece73392240f4f68261', '[["1ac009bd29a65148df9d3db76414098c4338edb2"], 1796650914, "taskmend demo", "docs(tasks): add T-RND2-round-tax-once\n", [[null, "docs/planning/tasks/T-RND2-round-tax-once.md", "0000000000000000000000000000000000000000", "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2", 0]]]'),
	(2, 'cff015a23083cf04c989bc057dc41f96b961ad83', '[["cac5ddb2c10fed52090a1ece73392240f4f68261"], 1796672514, "taskmend demo", "docs(tasks): add T-DUE3-show-due-date\n", [[null, "docs/planning/tasks/T-DUE3-show-due-date.md", "0000000000000000000000000000000000000000", "c20179a03240a81071d6d7c126522530770add06", 0]]]');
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
INSERT INTO public.projects VALUES
	(1, 'invoicing', '<folder>/invoicing', 'invoicing', 'main', '4bdb9ff0c915ea40fa12aa6c13b675d7f68ec36b', '3115bd18096bc9dc', '59bdd917884676bc', 46, NULL, '[]', '["b5c4a5a8e59108b4d89bbef058fda3b0952eada6", "6f85e0c7c1e334bef62e9bfccddb8acff2019c30", "5b97ef710523f0f1cffa60fe8d15e9be5196503e", "b4cdeb14145e26cd6df4a727b4b1683d71b59dd6", "31345aee7ea590c1054aa7cc9b28371df8f5a883", "55dedc5e86e495c995f1a02cc3eac1f0cdddcbf3", "6d819822688c1324448c036829e4f623bb090279"]', true, false, NULL, NULL),
	(2, 'site', 'git@github.localhost:example/site.git', 'site', 'main', 'cff015a23083cf04c989bc057dc41f96b961ad83', 'a6681e7ff424ba50', 'ef323fbf3f7c8841', 4, NULL, '[]', '[]', true, true, '2026-12-27 07:47:39.698694', NULL);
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
 
', '["The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists. Change the Kind to `modify`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-DUE3-show-due-date.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-DUE3-show-due-date.md", "cf72fd32ee6edbe653be552b86ae3d21e9157de4"]]', '["kind-mismatch"]', '["d886732e2d881afc"]', '[]', false, NULL, NULL, '2026-12-27 07:47:21.579812', 'operator <operator@example.com>', '2026-12-27 07:47:21.701945', NULL, false, '6d819822688c1324448c036829e4f623bb090279', NULL),
	(2, '54886bd4121c2648beb1', 1, 'close', 'committed', 'T-DONE', 'docs/planning/tasks/T-DONE-work.md', 'chore(tasks): close T-DONE-work as wontdo', 'diff --git a/docs/planning/tasks/T-DONE-work.md b/docs/planning/tasks/T-DONE-work.md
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
+last_reviewed: ''2026-12-27''
+completion_note: Nobody asked for it.
 ---
 # Round totals once
 
', '["Nobody asked for it."]', 'T-DONE becomes `closed/wontdo`.', '{"recipe": "Close", "path": "docs/planning/tasks/T-DONE-work.md", "status": "closed/wontdo", "note": "Nobody asked for it.", "day": "2026-12-27", "pull_request": ""}', '[["docs/planning/tasks/T-DONE-work.md", "da4c0643d306624aac0cf92f2d73feab3665b658"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2026-12-27 07:47:22.19396', 'operator <operator@example.com>', '2026-12-27 07:47:22.311012', NULL, false, '55dedc5e86e495c995f1a02cc3eac1f0cdddcbf3', NULL),
	(6, 'ec6cdd2bfabef43fb005', 1, 'undo', 'committed', 'T-VAT4', 'docs/planning/tasks/T-VAT4-validate-vat-numbers.md', 'chore(tasks): undo auto-fix acceptance-format for T-VAT4-validate-vat-numbers', 'diff --git a/docs/planning/tasks/T-VAT4-validate-vat-numbers.md b/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
--- a/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
+++ b/docs/planning/tasks/T-VAT4-validate-vat-numbers.md
@@ -33,8 +33,8 @@
 
 ## Acceptance criteria
 
-- [ ] AC-1: A number of the wrong length is refused with a message.
-- [ ] AC-2: A valid number is stored without spaces.
+- A number of the wrong length is refused with a message.
+- A valid number is stored without spaces.
 
 ## Out of scope
 
', '["This reverts commit 5b97ef710523f0f1cffa60fe8d15e9be5196503e."]', 'Every byte is as it was before that commit. Its fixes count as rejected.', '{"recipe": "Undo", "proposal_id": "4204a3245038e85c5069", "task_id": "T-VAT4", "path": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md"}', '[["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "bd553ea97f5e68cf09d57a3ec92b2d3fa497147b"]]', '[]', '[]', '[]', false, NULL, NULL, '2026-12-27 07:47:24.700584', 'operator <operator@example.com>', '2026-12-27 07:47:24.737469', NULL, false, '6f85e0c7c1e334bef62e9bfccddb8acff2019c30', NULL),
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
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-BACK-work.md", "status": null, "impact": "low", "complexity": null, "tags": null}', '[["docs/planning/tasks/T-BACK-work.md", "07156dff8ef024aef3535e53c967c469b0684a96"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2026-12-27 07:47:25.094814', 'operator <operator@example.com>', '2026-12-27 07:47:25.194783', NULL, false, 'b5c4a5a8e59108b4d89bbef058fda3b0952eada6', NULL),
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
 
', '["One Location cell holds 2 paths. Split it into 2 rows."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-RND2-round-tax-once.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-RND2-round-tax-once.md", "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2"]]', '["cell-format"]', '["5433c74f21e2934f"]', '[]', false, NULL, NULL, '2026-12-27 07:47:25.766377', 'operator <operator@example.com>', '2026-12-27 07:47:25.78486', NULL, false, NULL, NULL),
	(15, '70068a626730fc48a161', 1, 'backlog', 'pending', 'B-CRED', 'docs/planning/backlog/B-CRED-export-refunds.md', 'docs(planning): promote backlog/B-CRED-export-refunds to task/T-CSV1-export-credit-notes', 'diff --git a/docs/planning/backlog/B-CRED-export-refunds.md b/docs/planning/backlog/B-CRED-export-refunds.md
--- a/docs/planning/backlog/B-CRED-export-refunds.md
+++ b/docs/planning/backlog/B-CRED-export-refunds.md
@@ -2,6 +2,9 @@
 type: backlog
 schema_version: ''1''
 id: B-CRED
+last_reviewed: ''2026-12-27''
+status: promoted/task
+result: ''[[T-CSV1-export-credit-notes]]''
 ---
 # Refunds are missing from the CSV export
 
', '[]', 'It is linked to T-CSV1-export-credit-notes.', '{"recipe": "Settle", "path": "docs/planning/backlog/B-CRED-export-refunds.md", "decision": "link", "day": "2026-12-27", "target": "T-CSV1", "new_id": "", "task_version": 0}', '[["docs/planning/backlog/B-CRED-export-refunds.md", "a5886829a04292131b6a683f780d637fef1e5ea3"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.61178', NULL, NULL, NULL, false, NULL, NULL),
	(20, '64e6b0730ea951152031', 1, 'pull-request', 'pending', 'T-PULL', 'docs/planning/tasks/T-PULL-work.md', 'Open a pull request for task/T-PULL-work', '', '["Repository: https://github.localhost/example/invoicing", "From task/T-PULL-work into main", "Title: Round totals once", "Text: The work of task T-PULL, described in docs/planning/tasks/T-PULL-work.md."]', 'GitHub gets a pull request, opened as the account that `gh` is signed in to.', '{"recipe": "OpenPullRequest", "path": "docs/planning/tasks/T-PULL-work.md"}', '[]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:27.03353', NULL, NULL, NULL, false, NULL, NULL),
	(3, '2a338b8b05a10f3f8f37', 1, 'backlog', 'committed', 'B-SEPA', 'docs/planning/backlog/B-SEPA-direct-debit.md', 'docs(planning): promote backlog/B-SEPA-direct-debit to task/T-RVGX-collect-by-direct-debit', 'diff --git a/docs/planning/backlog/B-SEPA-direct-debit.md b/docs/planning/backlog/B-SEPA-direct-debit.md
--- a/docs/planning/backlog/B-SEPA-direct-debit.md
+++ b/docs/planning/backlog/B-SEPA-direct-debit.md
@@ -2,6 +2,9 @@
 type: backlog
 schema_version: ''1''
 id: B-SEPA
+last_reviewed: ''2026-12-27''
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
+created: ''2026-12-27''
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
', '[]', 'T-RVGX is made, as a draft to fill in.', '{"recipe": "Settle", "path": "docs/planning/backlog/B-SEPA-direct-debit.md", "decision": "promote", "day": "2026-12-27", "target": "", "new_id": "T-RVGX", "task_version": 5}', '[["docs/planning/backlog/B-SEPA-direct-debit.md", "e189eb0058d49cf7db2b1c1798eee5a6c94932cb"], ["docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", null]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2026-12-27 07:47:22.91018', 'operator <operator@example.com>', '2026-12-27 07:47:22.992135', NULL, false, '31345aee7ea590c1054aa7cc9b28371df8f5a883', NULL),
	(4, '4ac5b7e91a0e6b67c26c', 1, 'capture', 'committed', 'B-DV86', 'docs/planning/backlog/B-DV86-send-invoices-by-post.md', 'docs(backlog): capture send-invoices-by-post', 'diff --git a/docs/planning/backlog/B-DV86-send-invoices-by-post.md b/docs/planning/backlog/B-DV86-send-invoices-by-post.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/backlog/B-DV86-send-invoices-by-post.md
@@ -0,0 +1,9 @@
+---
+type: backlog
+schema_version: ''1''
+id: B-DV86
+created: ''2026-12-27''
+---
+# Send invoices by post
+
+Two customers have no e-mail.
', '[]', 'B-DV86 joins the untriaged items.', '{"recipe": "Capture", "new_id": "B-DV86", "title": "Send invoices by post", "text": "Two customers have no e-mail.", "tags": [], "day": "2026-12-27", "version": 1}', '[["docs/planning/backlog/B-DV86-send-invoices-by-post.md", null]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2026-12-27 07:47:23.533257', 'operator <operator@example.com>', '2026-12-27 07:47:23.627896', NULL, false, 'b4cdeb14145e26cd6df4a727b4b1683d71b59dd6', NULL),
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
 
', '["2 of the 2 acceptance criteria are not checkboxes. Make them `- [ ] AC-n:` items."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "6cd6c3ac0b363cc033dbd581164489775d39e299"]]', '["acceptance-format"]', '["dd8646049fefae52"]', '[]', false, NULL, NULL, '2026-12-27 07:47:24.15884', 'operator <operator@example.com>', '2026-12-27 07:47:24.226364', NULL, false, '5b97ef710523f0f1cffa60fe8d15e9be5196503e', '6f85e0c7c1e334bef62e9bfccddb8acff2019c30'),
	(8, 'cd1a0c2037581e838a02', 1, 'undo', 'pending', 'T-BACK', 'docs/planning/tasks/T-BACK-work.md', 'chore(tasks): undo set impact low for T-BACK-work', 'diff --git a/docs/planning/tasks/T-BACK-work.md b/docs/planning/tasks/T-BACK-work.md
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
', '["This reverts commit b5c4a5a8e59108b4d89bbef058fda3b0952eada6."]', 'Every byte is as it was before that commit. Its fixes count as rejected.', '{"recipe": "Undo", "proposal_id": "bc06ea162dadd1101130", "task_id": "T-BACK", "path": "docs/planning/tasks/T-BACK-work.md"}', '[["docs/planning/tasks/T-BACK-work.md", "4558ecf2278a855106fc54de0b6ce451afc1de81"]]', '[]', '[]', '[]', false, NULL, NULL, '2026-12-27 07:47:25.587505', NULL, NULL, NULL, false, NULL, NULL),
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
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-LATE-work.md", "status": null, "impact": "high", "complexity": null, "tags": null}', '[["docs/planning/tasks/T-LATE-work.md", "2ad797219c69a951cbecce966405637b90cb2bda"]]', '[]', '[]', '[]', true, 'operator <operator@example.com>', '', '2026-12-27 07:47:25.857422', NULL, NULL, NULL, false, NULL, NULL),
	(14, 'd5fa490dfbe96fd3659d', 1, 'capture', 'pending', 'B-3OIE', 'docs/planning/backlog/B-3OIE-accept-cheques.md', 'docs(backlog): capture accept-cheques', 'diff --git a/docs/planning/backlog/B-3OIE-accept-cheques.md b/docs/planning/backlog/B-3OIE-accept-cheques.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/backlog/B-3OIE-accept-cheques.md
@@ -0,0 +1,11 @@
+---
+type: backlog
+schema_version: ''1''
+id: B-3OIE
+created: ''2026-12-27''
+tags:
+- payments
+---
+# Accept cheques
+
+One customer asked.
', '[]', 'B-3OIE joins the untriaged items.', '{"recipe": "Capture", "new_id": "B-3OIE", "title": "Accept cheques", "text": "One customer asked.", "tags": ["payments"], "day": "2026-12-27", "version": 1}', '[["docs/planning/backlog/B-3OIE-accept-cheques.md", null]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.554639', NULL, NULL, NULL, false, NULL, NULL),
	(11, 'd432b7ee2f4509b604bc', 1, 'fix', 'pending', 'T-CSV1', 'docs/planning/tasks/T-CSV1-export-credit-notes.md', 'chore(tasks): auto-fix renamed-path for T-CSV1-export-credit-notes', 'diff --git a/docs/planning/tasks/T-CSV1-export-credit-notes.md b/docs/planning/tasks/T-CSV1-export-credit-notes.md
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
', '["`lib/export.py` has moved to `src/reports/export.py`. Cite `src/reports/export.py`.", "`lib/formats/` has moved to `src/reports/formats/`. Cite `src/reports/formats/`.", "`lib/formats/ledger.py` has moved to `src/reports/formats/ledger.py`. Cite `src/reports/formats/ledger.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CSV1-export-credit-notes.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-CSV1-export-credit-notes.md", "6290de94eb955cfbe75845f4bc813085be8dbcc9"]]', '["renamed-path"]', '["1465e71476a50d91", "df68322411297b4d", "f9e823723ef74988"]', '[]', false, NULL, NULL, '2026-12-27 07:47:26.27592', NULL, NULL, NULL, false, NULL, NULL),
	(12, '95080816b4e1444b5713', 1, 'edit', 'pending', 'T-EDIT', 'docs/planning/tasks/T-EDIT-work.md', 'chore(tasks): edit T-EDIT-work', 'diff --git a/docs/planning/tasks/T-EDIT-work.md b/docs/planning/tasks/T-EDIT-work.md
--- a/docs/planning/tasks/T-EDIT-work.md
+++ b/docs/planning/tasks/T-EDIT-work.md
@@ -11,7 +11,7 @@
 
 ## Goal
 
-Totals are out by a cent.
+Totals are out by 0,01 € on the customer’s copy.
 
 ## Today
 
', '[]', 'Ready after this.', '{"recipe": "Rewrite", "path": "docs/planning/tasks/T-EDIT-work.md", "text": "---\ntype: task\nschema_version: ''5''\nid: T-EDIT\nstatus: open/ready\ncreated: ''2026-12-07''\nimpact: medium\ncomplexity: small\n---\n# Round totals once\n\n## Goal\n\nTotals are out by 0,01 \u20ac on the customer\u2019s copy.\n\n## Today\n\n| Location | Role today |\n|---|---|\n| `src/tax.py` | Rounds. |\n\n## Approach\n\n1. Sum, then round.\n\n## Files to touch\n\n| Location | Kind | Change |\n|---|---|---|\n| `src/tax.py` | modify | Round once. |\n\n## Acceptance criteria\n\n- [ ] AC-1: Totals are rounded once.\n\n## Out of scope\n\n- none\n", "base_blob": "13702a5ac5313a3777ab5316d45cc004a422a83b", "from_browser": false, "accept": false}', '[["docs/planning/tasks/T-EDIT-work.md", "13702a5ac5313a3777ab5316d45cc004a422a83b"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', 'It''s in euros.', '2026-12-27 07:47:26.423241', NULL, NULL, NULL, false, NULL, NULL),
	(13, 'f0c57edcbbdfdce3b663', 1, 'amend', 'pending', 'T-AMND', 'docs/planning/tasks/T-AMND-work.md', 'chore(tasks): set impact high, complexity medium, tags for T-AMND-work', 'diff --git a/docs/planning/tasks/T-AMND-work.md b/docs/planning/tasks/T-AMND-work.md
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
 
', '[]', 'Ready after this.', '{"recipe": "Amend", "path": "docs/planning/tasks/T-AMND-work.md", "status": null, "impact": "high", "complexity": "medium", "tags": ["tax", "billing"]}', '[["docs/planning/tasks/T-AMND-work.md", "e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.490117', NULL, NULL, NULL, false, NULL, NULL),
	(21, '67cb1cdc3c7359264bca', 1, 'close', 'pending', 'T-LGO2', 'docs/planning/tasks/T-LGO2-logo-on-the-pdf.md', 'chore(tasks): close T-LGO2-logo-on-the-pdf as done', 'diff --git a/docs/planning/tasks/T-LGO2-logo-on-the-pdf.md b/docs/planning/tasks/T-LGO2-logo-on-the-pdf.md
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
+last_reviewed: ''2026-12-27''
+completion_note: ''Delivered by pull request #40. Its work is on main: commit 3b322b7229 merged
+  it.''
 ---
 # Put the company''s logo on the PDF
 
', '["Delivered by pull request #40. Its work is on main: commit 3b322b7229 merged it."]', 'T-LGO2 becomes `closed/done`.', '{"recipe": "CloseAsDone", "path": "docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "status": "closed/done", "note": "Delivered by pull request #40. Its work is on main: commit 3b322b7229 merged it.", "day": "2026-12-27", "pull_request": "https://github.localhost/example/invoicing/pull/40"}', '[["docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "641d8ce3a38ad4de2814686ea75df8976228ca31"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:27.12663', NULL, NULL, NULL, false, NULL, NULL),
	(16, 'db9fd76fb9bf8c6b36f1', 1, 'backlog', 'pending', 'B-DARK', 'docs/planning/backlog/B-DARK-portal-dark-mode.md', 'docs(planning): promote backlog/B-DARK-portal-dark-mode to task/T-CIGY-add-a-dark-mode', 'diff --git a/docs/planning/backlog/B-DARK-portal-dark-mode.md b/docs/planning/backlog/B-DARK-portal-dark-mode.md
--- a/docs/planning/backlog/B-DARK-portal-dark-mode.md
+++ b/docs/planning/backlog/B-DARK-portal-dark-mode.md
@@ -2,6 +2,9 @@
 type: backlog
 schema_version: ''1''
 id: B-DARK
+last_reviewed: ''2026-12-27''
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
+created: ''2026-12-27''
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
', '[]', 'T-CIGY is made, as a draft to fill in.', '{"recipe": "Settle", "path": "docs/planning/backlog/B-DARK-portal-dark-mode.md", "decision": "promote", "day": "2026-12-27", "target": "Add a dark mode", "new_id": "T-CIGY", "task_version": 5}', '[["docs/planning/backlog/B-DARK-portal-dark-mode.md", "cf7b8d116345742b888341c840ce301f5ba622bf"], ["docs/planning/tasks/T-CIGY-add-a-dark-mode.md", null]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.671953', NULL, NULL, NULL, false, NULL, NULL),
	(17, 'a578b00f599c5b305ecc', 1, 'verify', 'pending', 'T-REM3', 'docs/planning/tasks/T-REM3-payment-reminders.md', 'chore(tasks): record a verified check for T-REM3-payment-reminders', 'diff --git a/docs/planning/tasks/T-REM3-payment-reminders.md b/docs/planning/tasks/T-REM3-payment-reminders.md
--- a/docs/planning/tasks/T-REM3-payment-reminders.md
+++ b/docs/planning/tasks/T-REM3-payment-reminders.md
@@ -45,7 +45,7 @@
 ### Acceptance criteria coverage
 
 - AC-1: auto — `pytest tests/test_mail.py`
-- AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.
+- AC-2: user-verified — someone must open the reminder in a desktop mail client and on a phone. (Verified on 2026-12-27: It reads well.)
 
 ### Friction and automation gaps
 
', '[]', 'That check is no longer owed.', '{"recipe": "Verify", "path": "docs/planning/tasks/T-REM3-payment-reminders.md", "key": "ae858513d13769fc", "day": "2026-12-27", "note": "It reads well."}', '[["docs/planning/tasks/T-REM3-payment-reminders.md", "ed8a25b559e6bac04f49dc7600caf0da0cf71bea"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.765189', NULL, NULL, NULL, false, NULL, NULL),
	(24, '457c05f65eb3a86c6162', 1, 'decision', 'pending', 'T-CODE', 'docs/planning/tasks/T-CODE-work.md', 'chore(tasks): resolve placeholder for T-CODE-work', 'diff --git a/docs/planning/tasks/T-CODE-work.md b/docs/planning/tasks/T-CODE-work.md
--- a/docs/planning/tasks/T-CODE-work.md
+++ b/docs/planning/tasks/T-CODE-work.md
@@ -11,7 +11,7 @@
 
 ## Goal
 
-Print <customer> on each page.
+Print `<customer>` on each page.
 
 ## Today
 
', '["Goal has an unfilled placeholder: \u201c<customer>\u201d. Write it as code: `<customer>`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CODE-work.md", "choices": {"0af3b17631c018ca": "Write it as code: `<customer>`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-CODE-work.md", "b862c988652b324b37689e872b7391343aa236ff"]]', '["placeholder"]', '["3a36adf2009a14fd"]', '[]', false, NULL, NULL, '2026-12-27 07:47:27.778237', NULL, NULL, NULL, false, NULL, NULL),
	(18, '610df09f8263a6bde8f7', 1, 'capture', 'pending', 'T-REM4', 'docs/planning/tasks/T-REM4-work.md', 'docs(backlog): capture the-test-mail-server-took-a-minute-to-start-on-each-run', 'diff --git a/docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md b/docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md
new file mode 100644
--- /dev/null
+++ b/docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md
@@ -0,0 +1,11 @@
+---
+type: backlog
+schema_version: ''1''
+id: B-HJ2M
+created: ''2026-12-27''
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
 
', '[]', 'B-HJ2M joins the untriaged items. The bullet in T-REM4 links to it.', '{"recipe": "CaptureLooseEnd", "path": "docs/planning/tasks/T-REM4-work.md", "key": "c1ca58a61b712ef1", "capture": {"new_id": "B-HJ2M", "title": "The test mail server took a minute to start on each run", "text": "From the post-mortem of [[T-REM4-work]]:\n\n> The test mail server took a minute to start on each run \u2014 keep it up between runs.", "tags": [], "day": "2026-12-27", "version": 1}}', '[["docs/planning/backlog/B-HJ2M-the-test-mail-server-took-a-minute-to-start-on-each-run.md", null], ["docs/planning/tasks/T-REM4-work.md", "7538735daed590e2478469733c3cc286567725f1"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.818319', NULL, NULL, NULL, false, NULL, NULL),
	(19, '115b2fcc3a7ce7265267', 1, 'push', 'pending', 'T-REF9', 'docs/planning/tasks/T-REF9-partial-refunds.md', 'Push task/T-REF9-partial-refunds to origin', '', '["Publish 1118998 Refund part of a payment"]', 'origin gets the branch, ready for a pull request.', '{"recipe": "PushBranch", "path": "docs/planning/tasks/T-REF9-partial-refunds.md"}', '[]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:26.931304', NULL, NULL, NULL, false, NULL, NULL),
	(22, '670c8ef4366c1d97f172', 1, 'recovery', 'pending', 'T-NUM1', 'docs/planning/tasks/T-NUM1-gapless-numbers.md', 'chore(tasks): return T-NUM1-gapless-numbers to ready', 'diff --git a/docs/planning/tasks/T-NUM1-gapless-numbers.md b/docs/planning/tasks/T-NUM1-gapless-numbers.md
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
', '["Its run stopped before the work was done. Any branch and worktree are left as they are."]', 'Ready after this.', '{"recipe": "ReturnToReady", "path": "docs/planning/tasks/T-NUM1-gapless-numbers.md"}', '[["docs/planning/tasks/T-NUM1-gapless-numbers.md", "6cf942289d1adc4a3b0595522e5ee5406063521b"]]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:27.218352', NULL, NULL, NULL, false, NULL, NULL),
	(23, '9bc406354bf2d60b7e23', 1, 'release', 'pending', 'T-REM3', 'docs/planning/tasks/T-REM3-payment-reminders.md', 'Archive and release the lease T-REM3-payment-reminders', '', '["Point refs/sdlc/archive/tasks/T-REM3-payment-reminders at 47620e696c, on origin and here.", "Delete refs/sdlc/tasks/T-REM3-payment-reminders on origin and here, if it has not moved."]', 'The lease is kept in the archive, and no longer claims the task.', '{"recipe": "ReleaseLease", "ref": "refs/sdlc/tasks/T-REM3-payment-reminders"}', '[]', '[]', '[]', '[]', true, 'agent <agent@example.com>', '', '2026-12-27 07:47:27.308687', NULL, NULL, NULL, false, NULL, NULL),
	(25, 'cda84d9f5ecdcd0780e2', 1, 'decision', 'pending', 'T-WORD', 'docs/planning/tasks/T-WORD-work.md', 'chore(tasks): resolve cell-format for T-WORD-work', 'diff --git a/docs/planning/tasks/T-WORD-work.md b/docs/planning/tasks/T-WORD-work.md
--- a/docs/planning/tasks/T-WORD-work.md
+++ b/docs/planning/tasks/T-WORD-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| the rounding in `src/tax.py` | modify | Round once. |
+| `src/tax.py` | modify | (the rounding in `src/tax.py`) Round once. |
 
 ## Acceptance criteria
 
', '["The Location cell is prose, not a path: \u201cthe rounding in `src/tax.py`\u201d. Cite `src/tax.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-WORD-work.md", "choices": {"ed04d0c66d8ffdcd": "Cite `src/tax.py`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-WORD-work.md", "bc705ab5ac24b0fc89494f0a7c45695ab171541f"]]', '["cell-format"]', '["79332a6cf6d6e9c1"]', '[]', false, NULL, NULL, '2026-12-27 07:47:28.081355', NULL, NULL, NULL, false, NULL, NULL),
	(27, '2a8f9b3d8e6259e16210', 1, 'decision', 'pending', 'T-GLOB', 'docs/planning/tasks/T-GLOB-work.md', 'chore(tasks): resolve cell-format for T-GLOB-work', 'diff --git a/docs/planning/tasks/T-GLOB-work.md b/docs/planning/tasks/T-GLOB-work.md
--- a/docs/planning/tasks/T-GLOB-work.md
+++ b/docs/planning/tasks/T-GLOB-work.md
@@ -17,7 +17,7 @@
 
 | Location | Role today |
 |---|---|
-| `src/*.py#total` | Adds up. |
+| `src/*.py` | (`total`) Adds up. |
 
 ## Approach
 
', '["A glob cannot take a symbol. Move the symbol to the note."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-GLOB-work.md", "choices": {"30205032afa3c96c": "Move the symbol to the note"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-GLOB-work.md", "719c8f0de4812fab5e4747f436458701453278f1"]]', '["cell-format"]', '["46d0a59aea6e2089"]', '[]', false, NULL, NULL, '2026-12-27 07:47:28.687568', NULL, NULL, NULL, false, NULL, NULL),
	(29, 'a03fe5baf988ebfd0ce4', 1, 'fix', 'pending', 'T-KIND', 'docs/planning/tasks/T-KIND-work.md', 'chore(tasks): auto-fix kind-mismatch for T-KIND-work', 'diff --git a/docs/planning/tasks/T-KIND-work.md b/docs/planning/tasks/T-KIND-work.md
--- a/docs/planning/tasks/T-KIND-work.md
+++ b/docs/planning/tasks/T-KIND-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py` | new | Round once. |
+| `src/tax.py` | modify | Round once. |
 
 ## Acceptance criteria
 
', '["`src/tax.py` is marked `new`, but it was there before the task was written. Change the Kind to `modify`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-KIND-work.md", "choices": {"7211a8a5756710dc": "Change the Kind to `modify`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-KIND-work.md", "68cec804cd6374c3b2973477d5923371f028126f"]]', '["kind-mismatch"]', '["41f76cb77378c26d"]', '[]', false, NULL, NULL, '2026-12-27 07:47:29.084285', NULL, NULL, NULL, false, NULL, NULL),
	(30, 'c3fa63dd2d8bca775b75', 1, 'fix', 'pending', 'T-KNEW', 'docs/planning/tasks/T-KNEW-work.md', 'chore(tasks): auto-fix kind-mismatch for T-KNEW-work', 'diff --git a/docs/planning/tasks/T-KNEW-work.md b/docs/planning/tasks/T-KNEW-work.md
--- a/docs/planning/tasks/T-KNEW-work.md
+++ b/docs/planning/tasks/T-KNEW-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/discounts.py` | modify | Take them off first. |
+| `src/discounts.py` | new | Take them off first. |
 
 ## Acceptance criteria
 
', '["`src/discounts.py` is to be modified, but it has never existed, nor has anything like it. Change the Kind to `new`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-KNEW-work.md", "choices": {"1c3e15da2536986d": "Change the Kind to `new`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-KNEW-work.md", "c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e"]]', '["kind-mismatch"]', '["59f9d0343f791dce"]', '[]', false, NULL, NULL, '2026-12-27 07:47:29.362099', NULL, NULL, NULL, false, NULL, NULL),
	(31, '68cc5e71917c618c9cff', 1, 'decision', 'pending', 'T-DROP', 'docs/planning/tasks/T-DROP-work.md', 'chore(tasks): resolve deleted-path for T-DROP-work', 'diff --git a/docs/planning/tasks/T-DROP-work.md b/docs/planning/tasks/T-DROP-work.md
--- a/docs/planning/tasks/T-DROP-work.md
+++ b/docs/planning/tasks/T-DROP-work.md
@@ -28,7 +28,7 @@
 | Location | Kind | Change |
 |---|---|---|
 | `src/tax.py` | modify | Round once. |
-| `legacy/queue.py` | delete | It is unused. |
+| `src/jobs/queue.py` | delete | It is unused. |
 
 ## Acceptance criteria
 
', '["`legacy/queue.py` was deleted on 2026-12-20. Cite `src/jobs/queue.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-DROP-work.md", "choices": {"21826cd54dbfc725": "Cite `src/jobs/queue.py`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-DROP-work.md", "e0640bc1d795b2a79eb5d5423999fa6df5568d73"]]', '["deleted-path"]', '["670822ac0049f9ac"]', '[]', false, NULL, NULL, '2026-12-27 07:47:29.898738', NULL, NULL, NULL, false, NULL, NULL),
	(33, '111421c69b00c6037ba0', 1, 'decision', 'pending', 'T-TEXT', 'docs/planning/tasks/T-TEXT-work.md', 'chore(tasks): resolve stale-mention for T-TEXT-work', 'diff --git a/docs/planning/tasks/T-TEXT-work.md b/docs/planning/tasks/T-TEXT-work.md
--- a/docs/planning/tasks/T-TEXT-work.md
+++ b/docs/planning/tasks/T-TEXT-work.md
@@ -21,7 +21,7 @@
 
 ## Approach
 
-1. Call `lib/export.py` once a month.
+1. Call `src/reports/export.py` once a month.
 
 ## Files to touch
 
', '["The text mentions `lib/export.py`, which has moved to `src/reports/export.py`. Cite `src/reports/export.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-TEXT-work.md", "choices": {"95d16275a851c9ee": "Cite `src/reports/export.py`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-TEXT-work.md", "68301ab8d59876173c7d2d54b28f10c0414fcdd8"]]', '["stale-mention"]', '["f0b59b210649260d"]', '[]', false, NULL, NULL, '2026-12-27 07:47:30.427524', NULL, NULL, NULL, false, NULL, NULL),
	(36, 'd8434f058deba466cb7d', 1, 'decision', 'pending', 'T-LIST', 'docs/planning/tasks/T-LIST-work.md', 'chore(tasks): resolve cell-format for T-LIST-work', 'diff --git a/docs/planning/tasks/T-LIST-work.md b/docs/planning/tasks/T-LIST-work.md
--- a/docs/planning/tasks/T-LIST-work.md
+++ b/docs/planning/tasks/T-LIST-work.md
@@ -25,7 +25,9 @@
 
 ## Files to touch
 
-- `src/tax.py`: round once
+| Location | Kind | Change |
+|---|---|---|
+| `src/tax.py` | modify | round once |
 
 ## Acceptance criteria
 
', '["Files to touch is a list, and schema 5 needs a table. Turn the list into a table."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-LIST-work.md", "choices": {"23ee50965dbb635d": "Turn the list into a table"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-LIST-work.md", "d9cfa5e86d19183a6618e0794a6d8708050b441f"]]', '["cell-format"]', '["a746ce97bf6af0a9"]', '[]', false, NULL, NULL, '2026-12-27 07:47:31.211494', NULL, NULL, NULL, false, NULL, NULL),
	(41, 'd1d39559380bcae6a02a', 1, 'decision', 'pending', 'T-FEE5', 'docs/planning/tasks/T-FEE5-late-fees.md', 'chore(tasks): resolve missing-section for T-FEE5-late-fees', 'diff --git a/docs/planning/tasks/T-FEE5-late-fees.md b/docs/planning/tasks/T-FEE5-late-fees.md
--- a/docs/planning/tasks/T-FEE5-late-fees.md
+++ b/docs/planning/tasks/T-FEE5-late-fees.md
@@ -35,3 +35,6 @@
 
 - [ ] AC-1: An overdue invoice gains one fee line.
 
+## Out of scope
+
+- none
', '["The Out of scope section is missing. Write `- none`."]', '1 gap remains.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-FEE5-late-fees.md", "choices": {"87efd14f38629432": "Write `- none`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-FEE5-late-fees.md", "432ba272f1dfbeaac3a9fbd81001ad37fb6523f1"]]', '["missing-section"]', '["29ec452e3b132b20"]', '[{"class": "placeholder", "blocking": true, "line": 15, "message": "Goal has an unfilled placeholder: \u201cTBD\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}]', false, NULL, NULL, '2026-12-27 07:47:32.786405', NULL, NULL, NULL, false, NULL, NULL),
	(26, 'd445b7be3f8f2fd4823f', 1, 'decision', 'pending', 'T-NOTE', 'docs/planning/tasks/T-NOTE-work.md', 'chore(tasks): resolve cell-format for T-NOTE-work', 'diff --git a/docs/planning/tasks/T-NOTE-work.md b/docs/planning/tasks/T-NOTE-work.md
--- a/docs/planning/tasks/T-NOTE-work.md
+++ b/docs/planning/tasks/T-NOTE-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py` and its callers | modify | Round once. |
+| `src/tax.py` | modify | and its callers — Round once. |
 
 ## Acceptance criteria
 
', '["The Location cell has a remark after `src/tax.py`. Move the remark to the note."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-NOTE-work.md", "choices": {"1a430b7fb6805b73": "Move the remark to the note"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-NOTE-work.md", "052708080807e43c7f4ab24dd4d50ecbe090499a"]]', '["cell-format"]', '["562a7e22366dfdf3"]', '[]', false, NULL, NULL, '2026-12-27 07:47:28.447243', NULL, NULL, NULL, false, NULL, NULL),
	(28, 'c022c92e1127129c2610', 1, 'decision', 'pending', 'T-MANY', 'docs/planning/tasks/T-MANY-work.md', 'chore(tasks): resolve cell-format for T-MANY-work', 'diff --git a/docs/planning/tasks/T-MANY-work.md b/docs/planning/tasks/T-MANY-work.md
--- a/docs/planning/tasks/T-MANY-work.md
+++ b/docs/planning/tasks/T-MANY-work.md
@@ -27,7 +27,7 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py` or `src/pdf.py` | modify | Round once. |
+| `src/tax.py` | modify | or `src/pdf.py` — Round once. |
 
 ## Acceptance criteria
 
', '["The Location cell has a remark after `src/tax.py`. Move the remark to the note."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-MANY-work.md", "choices": {"81ad6b68f9aaaf5e": "Move the remark to the note"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-MANY-work.md", "f3a4d764ae5ffeede9211ca2774d976e97e49b37"]]', '["cell-format"]', '["228e4166095c1eb7"]', '[]', false, NULL, NULL, '2026-12-27 07:47:28.925767', NULL, NULL, NULL, false, NULL, NULL),
	(32, '02c35de77dac52aef095', 1, 'decision', 'pending', 'T-USED', 'docs/planning/tasks/T-USED-work.md', 'chore(tasks): resolve reused-path for T-USED-work', 'diff --git a/docs/planning/tasks/T-USED-work.md b/docs/planning/tasks/T-USED-work.md
--- a/docs/planning/tasks/T-USED-work.md
+++ b/docs/planning/tasks/T-USED-work.md
@@ -17,7 +17,7 @@
 
 | Location | Role today |
 |---|---|
-| `settings.toml` | Holds the company''s details. |
+| `src/settings.toml` | Holds the company''s details. |
 
 ## Approach
 
', '["`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant. Cite `src/settings.toml`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-USED-work.md", "choices": {"a2efadc191759c0c": "Cite `src/settings.toml`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-USED-work.md", "2d196dbfbd6a67eeb8865b9f45267265b034af83"]]', '["reused-path"]', '["775d9f3ff58f52d2"]', '[]', false, NULL, NULL, '2026-12-27 07:47:30.164768', NULL, NULL, NULL, false, NULL, NULL),
	(34, '100d7dcd9c69c41c5507', 1, 'decision', 'pending', 'T-STAT', 'docs/planning/tasks/T-STAT-work.md', 'chore(tasks): resolve frontmatter for T-STAT-work', 'diff --git a/docs/planning/tasks/T-STAT-work.md b/docs/planning/tasks/T-STAT-work.md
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
', '["`open/redy` is not a status. Set `status` to `open/ready`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-STAT-work.md", "choices": {"1d168a3224c8ce64": "Set `status` to `open/ready`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-STAT-work.md", "c287182f4328f07ac2b744121c8d7837d42cf4ba"]]', '["frontmatter"]', '["e2fe79dcf18d7230"]', '[]', false, NULL, NULL, '2026-12-27 07:47:30.64803', NULL, NULL, NULL, false, NULL, NULL),
	(35, '99a3f4d61d1784d65ef3', 1, 'fix', 'pending', 'T-CASE', 'docs/planning/tasks/T-CASE-work.md', 'chore(tasks): auto-fix cell-format,frontmatter for T-CASE-work', 'diff --git a/docs/planning/tasks/T-CASE-work.md b/docs/planning/tasks/T-CASE-work.md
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
 
', '["The status `Open/Ready` must be in lower case. Write `open/ready`.", "The path `src/tax.py` has no backticks. Put it in backticks."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CASE-work.md", "choices": {"e6c82d6043f491b2": "Put it in backticks", "71134b0f1db37fe0": "Write `open/ready`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-CASE-work.md", "61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478"]]', '["cell-format", "frontmatter"]', '["4f793080bc0af74a", "b9adc0192c4e4d6a"]', '[]', false, NULL, NULL, '2026-12-27 07:47:30.800934', NULL, NULL, NULL, false, NULL, NULL),
	(37, '1d0dc3584c0554b7cfad', 1, 'decision', 'pending', 'T-SYN6', 'docs/planning/tasks/T-SYN6-retry-bank-sync.md', 'chore(tasks): resolve deleted-path for T-SYN6-retry-bank-sync', 'diff --git a/docs/planning/tasks/T-SYN6-retry-bank-sync.md b/docs/planning/tasks/T-SYN6-retry-bank-sync.md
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
 
', '["`legacy/sync.py` was deleted on 2026-12-20. Cite `src/jobs/sync.py`.", "`legacy/queue.py` was deleted on 2026-12-20. Cite `src/jobs/queue.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-SYN6-retry-bank-sync.md", "choices": {"72bc9c2557cebeee": "Cite `src/jobs/queue.py`", "556a64b5d27b7ee2": "Cite `src/jobs/sync.py`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-SYN6-retry-bank-sync.md", "6f8fb7757bbb5f18e41702df4d144904725683ad"]]', '["deleted-path"]', '["670822ac0049f9ac", "a9d75e423e6daeb6"]', '[]', false, NULL, NULL, '2026-12-27 07:47:31.50353', NULL, NULL, NULL, false, NULL, NULL),
	(39, 'd60c9f088139fc7b9b8f', 1, 'decision', 'pending', 'T-SYM3', 'docs/planning/tasks/T-SYM3-currency-symbols.md', 'chore(tasks): resolve missing-dependency for T-SYM3-currency-symbols', 'diff --git a/docs/planning/tasks/T-SYM3-currency-symbols.md b/docs/planning/tasks/T-SYM3-currency-symbols.md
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
 
', '["T-CUR1 will create `src/currency.py`, but this task does not depend on it. Depend on T-CUR1."]', 'Ready, but waits on T-CUR1.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-SYM3-currency-symbols.md", "choices": {"0ca7379ff45265ea": "Depend on T-CUR1"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-SYM3-currency-symbols.md", "3214823488fe474ac48191435d7fce207acbfb68"]]', '["missing-dependency"]', '["4ec02f8f52652e52"]', '[{"class": "waiting", "blocking": false, "line": 21, "message": "`src/currency.py` does not exist yet: T-CUR1, which this task waits on, will create it.", "fix": null, "suggestion": "Nothing to do.", "evidence": []}]', false, NULL, NULL, '2026-12-27 07:47:32.135454', NULL, NULL, NULL, false, NULL, NULL),
	(38, '68b02b62353a27d38447', 1, 'decision', 'pending', 'T-CUS9', 'docs/planning/tasks/T-CUS9-merge-duplicate-customers.md', 'chore(tasks): resolve misname for T-CUS9-merge-duplicate-customers', 'diff --git a/docs/planning/tasks/T-CUS9-merge-duplicate-customers.md b/docs/planning/tasks/T-CUS9-merge-duplicate-customers.md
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
 
', '["`src/customer.py` has never existed in this repository. Cite `src/customers.py`."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "choices": {"a265a2e9b6df710a": "Cite `src/customers.py`"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "205de547b03f01a84a24f192fdbcdde1e80374dc"]]', '["misname"]', '["66a7b504a40db87f"]', '[]', false, NULL, NULL, '2026-12-27 07:47:31.738791', NULL, NULL, NULL, false, NULL, NULL),
	(40, '57ced7343ae01ef61c43', 1, 'decision', 'pending', 'T-ZIP4', 'docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md', 'chore(tasks): resolve untracked-path for T-ZIP4-ship-a-smaller-bundle', 'diff --git a/docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md b/docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md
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
 
', '["Git ignores `dist/`, so a fresh checkout does not have it. Say it in a sentence below the table."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "choices": {"a6913bf7b01ac8b8": "Say it in a sentence below the table"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "2aa57a1ff95543223ce0dd4344863c00f5623ed9"]]', '["untracked-path"]', '["caba4509c89a9efc"]', '[]', false, NULL, NULL, '2026-12-27 07:47:32.515139', NULL, NULL, NULL, false, NULL, NULL),
	(42, '2fffb1e73310bec0adba', 1, 'decision', 'pending', 'T-ARC6', 'docs/planning/tasks/T-ARC6-archive-old-invoices.md', 'chore(tasks): resolve broken-link for T-ARC6-archive-old-invoices', 'diff --git a/docs/planning/tasks/T-ARC6-archive-old-invoices.md b/docs/planning/tasks/T-ARC6-archive-old-invoices.md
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
 
', '["`depends_on` names `T-COLD-cold-storage`, and there is no such task. Stop depending on T-COLD."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-ARC6-archive-old-invoices.md", "choices": {"ad567fd5887dd8ed": "Stop depending on T-COLD"}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-ARC6-archive-old-invoices.md", "a5575d059f0a9b8e49c079baa81670752f23bd32"]]', '["broken-link"]', '["cae8fd41c5e701ec"]', '[]', false, NULL, NULL, '2026-12-27 07:47:33.159718', NULL, NULL, NULL, false, NULL, NULL),
	(44, '6eb8966002f9b0ddb10c', 1, 'decision', 'pending', 'T-MOVE', 'docs/planning/tasks/T-MOVE-work.md', 'chore(tasks): retarget legacy to src/jobs in T-MOVE-work', 'diff --git a/docs/planning/tasks/T-MOVE-work.md b/docs/planning/tasks/T-MOVE-work.md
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
 
', '[]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-MOVE-work.md", "choices": {}, "values": {}, "retarget": ["legacy", "src/jobs"], "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-MOVE-work.md", "6ae257e4fba7c0aa40ac73749af44b8ca98accd4"]]', '[]', '[]', '[]', false, NULL, NULL, '2026-12-27 07:47:33.624257', NULL, NULL, NULL, false, NULL, NULL),
	(46, 'a232784c99dae2db7fe5', 1, 'flag', 'pending', 'T-FLAG', 'docs/planning/tasks/T-FLAG-work.md', 'chore(tasks): send T-FLAG-work to needs-definition', 'diff --git a/docs/planning/tasks/T-FLAG-work.md b/docs/planning/tasks/T-FLAG-work.md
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
 
', '["There are no acceptance criteria. Fix: Write each criterion as `- [ ] AC-1: \u2026`."]', '2 gaps remain.', '{"recipe": "Flag", "path": "docs/planning/tasks/T-FLAG-work.md", "note": "Say which totals."}', '[["docs/planning/tasks/T-FLAG-work.md", "bf9f262952a4c3cf780dc769f31e8a6fd90402bb"]]', '[]', '[]', '[{"class": "recorded-gap", "blocking": true, "line": 9, "message": "The recorded gap raises more than the checks explain.", "fix": null, "suggestion": "Rewrite the task, or accept it as defined.", "evidence": ["Say which totals."]}, {"class": "acceptance-format", "blocking": true, "line": 32, "message": "There are no acceptance criteria.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}]', false, NULL, NULL, '2026-12-27 07:47:33.861947', NULL, NULL, NULL, false, NULL, NULL),
	(48, 'acf8c4dc364e3856485d', 1, 'edit', 'pending', 'T-CFG8', 'docs/planning/tasks/T-CFG8-configurable-terms.md', 'chore(tasks): edit T-CFG8-configurable-terms', 'diff --git a/docs/planning/tasks/T-CFG8-configurable-terms.md b/docs/planning/tasks/T-CFG8-configurable-terms.md
--- a/docs/planning/tasks/T-CFG8-configurable-terms.md
+++ b/docs/planning/tasks/T-CFG8-configurable-terms.md
@@ -12,7 +12,7 @@
 
 ## Goal
 
-Thirty days is written into the code, as `lib/export.py` shows in its footer.
+30 days is written into the code, as `lib/export.py` shows in its footer.
 
 ## Today
 
', '[]', '1 gap remains.', '{"recipe": "Rewrite", "path": "docs/planning/tasks/T-CFG8-configurable-terms.md", "text": "---\r\ntype: task\r\nschema_version: ''5''\r\nid: T-CFG8\r\nstatus: planning/draft\r\ncreated: ''2026-12-07''\r\nimpact: medium\r\ncomplexity: small\r\nautonomy: autonomous/pr\r\n---\r\n# Make payment terms configurable\r\n\r\n## Goal\r\n\r\n30 days is written into the code, as `lib/export.py` shows in its footer.\r\n\r\n## Today\r\n\r\n| Location | Role today |\r\n|---|---|\r\n| `settings.toml` | Holds the company''s details. |\r\n| `src/invoice.py#default_terms` | Returns 30. |\r\n\r\n## Approach\r\n\r\n1. Add `terms_days`.\r\n2. Cover it with a test.\r\n\r\n## Files to touch\r\n\r\n| Location | Kind | Change |\r\n|---|---|---|\r\n| `settings.toml` | modify | Add `terms_days`. |\r\n\r\n## Acceptance criteria\r\n\r\n- Terms of 14 days show on a new invoice.\r\n\r\n## Out of scope\r\n\r\n- none\r\n", "base_blob": "5f3d7ebbf8832ca8496eecba3ee123960d6548e7", "from_browser": true, "accept": false}', '[["docs/planning/tasks/T-CFG8-configurable-terms.md", "5f3d7ebbf8832ca8496eecba3ee123960d6548e7"]]', '[]', '[]', '[{"class": "acceptance-format", "blocking": true, "line": 37, "message": "1 of the 1 acceptance criteria are not checkboxes.", "fix": "safe", "suggestion": "Make them `- [ ] AC-n:` items.", "evidence": []}, {"class": "stale-mention", "blocking": false, "line": 15, "message": "The text mentions `lib/export.py`, which has moved to `src/reports/export.py`.", "fix": "suggested", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}, {"class": "reused-path", "blocking": false, "line": 21, "message": "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", "fix": "suggested", "suggestion": "Cite `src/settings.toml`.", "evidence": ["Moved `settings.toml` to `src/settings.toml` (100% alike) in 286fa332be, Keep the company''s details with the code"]}, {"class": "stale-symbol", "blocking": false, "line": 22, "message": "`src/invoice.py` does not mention `default_terms`.", "fix": null, "suggestion": "Check whether it was renamed or moved.", "evidence": []}]', false, NULL, NULL, '2026-12-27 07:47:34.22566', NULL, NULL, NULL, false, NULL, NULL),
	(43, '7bc5fd5861e24f435191', 1, 'decision', 'pending', 'T-ASKS', 'docs/planning/tasks/T-ASKS-work.md', 'chore(tasks): resolve acceptance-format,misname,placeholder for T-ASKS-work', 'diff --git a/docs/planning/tasks/T-ASKS-work.md b/docs/planning/tasks/T-ASKS-work.md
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
', '["Goal has an unfilled placeholder: \u201cTBD\u201d. Fill it in.", "`src/taxes.py` has never existed in this repository. Cite `src/tax.py`.", "There are no acceptance criteria. Fill it in."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-ASKS-work.md", "choices": {}, "values": {"aada910e7bace385": "src/tax.py", "ab2940674bc4a464": "src/tax.py", "9b7e166b92c5493a": "src/tax.py"}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-ASKS-work.md", "4daae7373a70c93fec8f511fe211fe0e4697ab5c"]]', '["acceptance-format", "misname", "placeholder"]', '["218b32d42d06196f"]', '[]', false, NULL, NULL, '2026-12-27 07:47:33.493657', NULL, NULL, NULL, false, NULL, NULL),
	(45, '542132222e2f9f6c1ca8', 1, 'decision', 'pending', 'T-SEEN', 'docs/planning/tasks/T-SEEN-work.md', 'chore(tasks): confirm T-SEEN-work is still right', 'diff --git a/docs/planning/tasks/T-SEEN-work.md b/docs/planning/tasks/T-SEEN-work.md
--- a/docs/planning/tasks/T-SEEN-work.md
+++ b/docs/planning/tasks/T-SEEN-work.md
@@ -6,6 +6,7 @@
 created: ''2026-12-07''
 impact: medium
 complexity: small
+last_reviewed: ''2026-12-27''
 ---
 # Round totals once
 
', '["Reviewed, and found to be still right."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-SEEN-work.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": "2026-12-27", "accept": false}', '[["docs/planning/tasks/T-SEEN-work.md", "8c2f9c900a60c8b68d6dde8d99a74eecc00ab274"]]', '[]', '[]', '[]', false, NULL, NULL, '2026-12-27 07:47:33.734649', NULL, NULL, NULL, false, NULL, NULL),
	(47, 'd3297d4c3b31d5e6de4d', 1, 'close', 'pending', 'T-SHUT', 'docs/planning/tasks/T-SHUT-work.md', 'chore(tasks): close T-SHUT-work as obsoleted', 'diff --git a/docs/planning/tasks/T-SHUT-work.md b/docs/planning/tasks/T-SHUT-work.md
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
+last_reviewed: ''2026-12-27''
+completion_note: The new ledger rounds for us.
 ---
 # Round totals once
 
', '["The new ledger rounds for us."]', 'T-SHUT becomes `closed/obsoleted`.', '{"recipe": "Close", "path": "docs/planning/tasks/T-SHUT-work.md", "status": "closed/obsoleted", "note": "The new ledger rounds for us.", "day": "2026-12-27", "pull_request": ""}', '[["docs/planning/tasks/T-SHUT-work.md", "6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37"]]', '[]', '[]', '[]', false, NULL, NULL, '2026-12-27 07:47:34.099947', NULL, NULL, NULL, false, NULL, NULL),
	(49, '94f349e1bf01e06c0652', 2, 'fix', 'applying', 'T-RND2', 'docs/planning/tasks/T-RND2-round-tax-once.md', 'chore(tasks): auto-fix cell-format for T-RND2-round-tax-once', 'diff --git a/docs/planning/tasks/T-RND2-round-tax-once.md b/docs/planning/tasks/T-RND2-round-tax-once.md
--- a/docs/planning/tasks/T-RND2-round-tax-once.md
+++ b/docs/planning/tasks/T-RND2-round-tax-once.md
@@ -29,7 +29,8 @@
 
 | Location | Kind | Change |
 |---|---|---|
-| `src/tax.py`, `src/invoice.py` | modify | Sum first, then round. |
+| `src/tax.py` | modify | Sum first, then round. |
+| `src/invoice.py` | modify | Sum first, then round. |
 
 ## Acceptance criteria
 
', '["One Location cell holds 2 paths. Split it into 2 rows."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-RND2-round-tax-once.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-RND2-round-tax-once.md", "0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2"]]', '["cell-format"]', '["5433c74f21e2934f"]', '[]', false, NULL, NULL, '2026-12-27 07:47:39.494044', 'operator <operator@example.com>', '2026-12-27 07:47:39.702112', NULL, false, NULL, NULL),
	(50, '045f3331a79b1b6e2ba6', 1, 'fix', 'applying', 'T-LOG5', 'docs/planning/tasks/T-LOG5-log-failed-payments.md', 'chore(tasks): auto-fix frontmatter for T-LOG5-log-failed-payments', 'diff --git a/docs/planning/tasks/T-LOG5-log-failed-payments.md b/docs/planning/tasks/T-LOG5-log-failed-payments.md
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
 
', '["The front matter is not valid YAML: found character that cannot start any token. Put the value in quotes."]', 'Ready after this.', '{"recipe": "Mend", "path": "docs/planning/tasks/T-LOG5-log-failed-payments.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "accept": false}', '[["docs/planning/tasks/T-LOG5-log-failed-payments.md", "c74791140c85c27025731a0e2764187af864979f"]]', '["frontmatter"]', '["7aa5062c8281ac0f"]', '[]', false, NULL, NULL, '2026-12-27 07:47:43.821639', 'operator <operator@example.com>', '2026-12-27 07:47:43.942404', NULL, false, NULL, NULL);
INSERT INTO public.rejections VALUES
	('4204a3245038e85c5069', 'dd8646049fefae52', 1, 'T-VAT4', 'It was undone.'),
	('605caebfe48e9070e31d', '5433c74f21e2934f', 1, 'T-RND2', 'Keep the two files on one row.');
INSERT INTO public.runs VALUES
	(1, '69091cc4ad0f7cb60ee3', 1, 'T-REM3', 'task-work', 'Pushed.
TASK-WORK-DONE pr=#38
', '{"outcome": "success", "problems": [], "unverified": ["That pull request #38 exists."], "marker": "TASK-WORK-DONE pr=#38", "cause": null, "pull_request": 38, "task": null}', '2026-12-27 07:47:27.385524', 'agent <agent@example.com>'),
	(2, 'b4a2ad567ef25b4dfe44', 1, 'T-NUM1', 'task-work', 'Permission to use Skill has been denied.
', '{"outcome": "invalid", "problems": ["The output has no marker line. `task-work` ends on one such as `TASK-WORK-DONE pr=#<n>`.", "Missing grant: permission to use `Skill` was denied, so check `allowed-tools` in the skill that dispatched this run."], "unverified": [], "marker": null, "cause": "Missing grant: permission to use `Skill` was denied, so check `allowed-tools` in the skill that dispatched this run.", "pull_request": null, "task": null}', '2026-12-27 07:47:27.404637', 'agent <agent@example.com>');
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
	(51, 'dd8646049fefae52'),
	(55, 'd886732e2d881afc'),
	(56, '5433c74f21e2934f');
INSERT INTO public.sign_ins VALUES
	('0c5986d2f7913f65b30621f65c17d87c7fc11189734e3b1a40bf42e3ab2c1227', 1, '2027-01-10 07:47:34.293726');
INSERT INTO public.snoozes VALUES
	(1, 1, 'docs/planning/tasks/T-QUE7-bound-the-sync-queue.md', '2999-01-01', NULL),
	(2, 1, 'docs/planning/tasks/T-FST7-faster-statements.md', NULL, '58c2026703a2e0f3886f25a4a922d06c88b2e22a');
INSERT INTO public.stays VALUES
	(1, 0, 'open/ready', 'b8d8027500b075c46474d2e24371fc27507d02ec', 1796780514, NULL),
	(2, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(3, 0, 'open/ready', 'd1c9b4f3b82296054c7d274fdafe3653bb15a9ac', 1796931714, NULL),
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
	(48, 1, 'closed/wontdo', '55dedc5e86e495c995f1a02cc3eac1f0cdddcbf3', 1798270914, NULL),
	(49, 0, 'planning/draft', '31345aee7ea590c1054aa7cc9b28371df8f5a883', 1798270914, NULL),
	(51, 0, 'open/ready', '7a098eb53c31b35dcf2b9889e13b3e16391dd02b', 1796694114, NULL),
	(52, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(53, 0, 'open/ready', 'ed977a69a2cc085b0a8cb069d16c026d8f0a14a3', 1798270914, NULL),
	(54, 0, 'open/ready', '1ac009bd29a65148df9d3db76414098c4338edb2', 1796629314, NULL),
	(55, 0, 'open/ready', 'cff015a23083cf04c989bc057dc41f96b961ad83', 1796672514, NULL),
	(56, 0, 'open/ready', 'cac5ddb2c10fed52090a1ece73392240f4f68261', 1796650914, NULL);
INSERT INTO public.tasks VALUES
	(1, 1, 'docs/planning/tasks/T-ALR8-alert-on-failed-sync.md', 'bf103d2a21ae1d47c0d4451d4addd0314ee63dd7', 'T-ALR8', 'T-ALR8-alert-on-failed-sync', 'Send an alert when the sync gives up', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 1, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "T-ALR8", "T-ALR8-alert-on-failed-sync", "open/ready", ["T-SYN6-retry-bank-sync"], "", [], []]', '["comings_and_goings src/mail.py", "entry src/mail.py", "is_parent docs/planning/tasks/T-ALR8-alert-on-failed-sync.md", "tasks_named T-ALR8", "tasks_named T-SYN6-retry-bank-sync", "versions docs/planning/tasks/T-ALR8-alert-on-failed-sync.md"]', '3fa00858b42d97da'),
	(2, 1, 'docs/planning/tasks/T-AMND-work.md', 'e4a97dc96fc58b61ebc3e7c50348cf36f7a71e21', 'T-AMND', 'T-AMND-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-AMND-work.md", "T-AMND", "T-AMND-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-AMND-work.md", "tasks_named T-AMND", "versions docs/planning/tasks/T-AMND-work.md"]', '4d3a0d4dc90497f4'),
	(3, 1, 'docs/planning/tasks/T-ARC6-archive-old-invoices.md', 'a5575d059f0a9b8e49c079baa81670752f23bd32', 'T-ARC6', 'T-ARC6-archive-old-invoices', 'Archive invoices after ten years', 'open/ready', 'ready', 5, 'judgement', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '`depends_on` names `T-COLD-cold-storage`, and there is no such task.', NULL, NULL, '[]', '
', '[{"class": "broken-link", "blocking": true, "line": 11, "message": "`depends_on` names `T-COLD-cold-storage`, and there is no such task.", "fix": "suggested", "suggestion": "Stop depending on T-COLD.", "evidence": []}]', '["docs/planning/tasks/T-ARC6-archive-old-invoices.md", "T-ARC6", "T-ARC6-archive-old-invoices", "open/ready", ["T-COLD-cold-storage"], "", [], []]', '["comings_and_goings src/invoice.py", "entry src/invoice.py", "is_parent docs/planning/tasks/T-ARC6-archive-old-invoices.md", "tasks_named T-ARC6", "tasks_named T-COLD-cold-storage", "versions docs/planning/tasks/T-ARC6-archive-old-invoices.md"]', '75a85f7cd94ac249'),
	(4, 1, 'docs/planning/tasks/T-ASKS-work.md', '4daae7373a70c93fec8f511fe211fe0e4697ab5c', 'T-ASKS', 'T-ASKS-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'A placeholder is unfilled, a cited path never existed and the criteria are not a checklist.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 14, "message": "Goal has an unfilled placeholder: \u201cTBD\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "misname", "blocking": true, "line": 20, "message": "`src/taxes.py` has never existed in this repository.", "fix": "suggested", "suggestion": "Cite `src/tax.py`.", "evidence": []}, {"class": "acceptance-format", "blocking": true, "line": 32, "message": "There are no acceptance criteria.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}]', '["docs/planning/tasks/T-ASKS-work.md", "T-ASKS", "T-ASKS-work", "open/ready", [], "", [], []]', '["children src", "comings_and_goings src/tax.py", "comings_and_goings src/taxes.py", "creators src/taxes.py", "departures_under src/taxes.py", "entry src/tax.py", "entry src/taxes.py", "history_is_complete", "is_ignored src/taxes.py", "is_parent docs/planning/tasks/T-ASKS-work.md", "namesakes taxes.py", "tasks_named T-ASKS", "versions docs/planning/tasks/T-ASKS-work.md"]', 'f0f1152ee6dc2a9e'),
	(6, 1, 'docs/planning/tasks/T-CASE-work.md', '61bc0b99eb8f5f4ad08bdbeb75eaf9d9d0c39478', 'T-CASE', 'T-CASE-work', 'Round totals once', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The front matter has a fault and a table cell is malformed.', NULL, NULL, '[]', '
', '[{"class": "frontmatter", "blocking": true, "line": 5, "message": "The status `Open/Ready` must be in lower case.", "fix": "safe", "suggestion": "Write `open/ready`.", "evidence": []}, {"class": "cell-format", "blocking": true, "line": 30, "message": "The path `src/tax.py` has no backticks.", "fix": "safe", "suggestion": "Put it in backticks.", "evidence": []}]', '["docs/planning/tasks/T-CASE-work.md", "T-CASE", "T-CASE-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-CASE-work.md", "tasks_named T-CASE", "versions docs/planning/tasks/T-CASE-work.md"]', '8be139091a037a8e'),
	(7, 1, 'docs/planning/tasks/T-CFG8-configurable-terms.md', '5f3d7ebbf8832ca8496eecba3ee123960d6548e7', 'T-CFG8', 'T-CFG8-configurable-terms', 'Make payment terms configurable', 'planning/draft', 'planning', 5, 'mechanical', 'draft', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '1 of the 1 acceptance criteria are not checkboxes.', NULL, NULL, '[]', '
', '[{"class": "acceptance-format", "blocking": true, "line": 37, "message": "1 of the 1 acceptance criteria are not checkboxes.", "fix": "safe", "suggestion": "Make them `- [ ] AC-n:` items.", "evidence": []}, {"class": "stale-mention", "blocking": false, "line": 15, "message": "The text mentions `lib/export.py`, which has moved to `src/reports/export.py`.", "fix": "suggested", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}, {"class": "reused-path", "blocking": false, "line": 21, "message": "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", "fix": "suggested", "suggestion": "Cite `src/settings.toml`.", "evidence": ["Moved `settings.toml` to `src/settings.toml` (100% alike) in 286fa332be, Keep the company''s details with the code"]}, {"class": "stale-symbol", "blocking": false, "line": 22, "message": "`src/invoice.py` does not mention `default_terms`.", "fix": null, "suggestion": "Check whether it was renamed or moved.", "evidence": []}]', '["docs/planning/tasks/T-CFG8-configurable-terms.md", "T-CFG8", "T-CFG8-configurable-terms", "planning/draft", [], "", [], []]', '["blob src/invoice.py", "comings_and_goings lib/export.py", "comings_and_goings settings.toml", "comings_and_goings src/invoice.py", "comings_and_goings src/reports/export.py", "comings_and_goings src/settings.toml", "creators lib/export.py", "entry lib/export.py", "entry settings.toml", "entry src/invoice.py", "entry src/invoice.py#default_terms", "entry src/reports/export.py", "entry src/settings.toml", "is_parent docs/planning/tasks/T-CFG8-configurable-terms.md", "tasks_named T-CFG8", "versions docs/planning/tasks/T-CFG8-configurable-terms.md"]', '79678ae13eb16e06'),
	(8, 1, 'docs/planning/tasks/T-CODE-work.md', 'b862c988652b324b37689e872b7391343aa236ff', 'T-CODE', 'T-CODE-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'Goal has an unfilled placeholder: “<customer>”.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 14, "message": "Goal has an unfilled placeholder: \u201c<customer>\u201d.", "fix": "suggested", "suggestion": "Write it as code: `<customer>`.", "evidence": []}]', '["docs/planning/tasks/T-CODE-work.md", "T-CODE", "T-CODE-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-CODE-work.md", "tasks_named T-CODE", "versions docs/planning/tasks/T-CODE-work.md"]', '5d5437213d0b7a30'),
	(9, 1, 'docs/planning/tasks/T-CSV1-export-credit-notes.md', '6290de94eb955cfbe75845f4bc813085be8dbcc9', 'T-CSV1', 'T-CSV1-export-credit-notes', 'Include credit notes in the CSV export', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '3 cited paths have moved.', '1ca902443af55d192dcc147a6cf21e2197ff9f34', 'lib/', '[]', '
', '[{"class": "renamed-path", "blocking": true, "line": 21, "message": "`lib/export.py` has moved to `src/reports/export.py`.", "fix": "safe", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}, {"class": "renamed-path", "blocking": true, "line": 22, "message": "`lib/formats/` has moved to `src/reports/formats/`.", "fix": "safe", "suggestion": "Cite `src/reports/formats/`.", "evidence": ["Moved `lib/formats` to `src/reports/formats` in 1ca902443a, Move the exports under src/reports"]}, {"class": "renamed-path", "blocking": true, "line": 34, "message": "`lib/formats/ledger.py` has moved to `src/reports/formats/ledger.py`.", "fix": "safe", "suggestion": "Cite `src/reports/formats/ledger.py`.", "evidence": ["Moved `lib/formats/ledger.py` to `src/reports/formats/ledger.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}]', '["docs/planning/tasks/T-CSV1-export-credit-notes.md", "T-CSV1", "T-CSV1-export-credit-notes", "open/ready", [], "", ["tests/test_export.py"], []]', '["blob src/reports/export.py", "children src/reports/formats", "comings_and_goings lib/export.py", "comings_and_goings lib/formats", "comings_and_goings lib/formats/ledger.py", "comings_and_goings src/reports/export.py", "comings_and_goings src/reports/formats/ledger.py", "comings_and_goings src/reports/formats/summary.py", "comings_and_goings tests", "comings_and_goings tests/test_export.py", "creators lib/export.py", "creators lib/formats", "creators lib/formats/ledger.py", "creators tests/test_export.py", "departures_under lib/export.py", "departures_under lib/formats", "departures_under lib/formats/ledger.py", "departures_under tests", "departures_under tests/test_export.py", "entry lib/export.py", "entry lib/export.py#to_csv", "entry lib/formats", "entry lib/formats/ledger.py", "entry src/reports/export.py", "entry src/reports/export.py#to_csv", "entry src/reports/formats", "entry src/reports/formats/ledger.py", "entry tests", "entry tests/test_export.py", "is_ignored tests/test_export.py", "is_parent docs/planning/tasks/T-CSV1-export-credit-notes.md", "landing 1ca902443af55d192dcc147a6cf21e2197ff9f34", "tasks_named T-CSV1", "versions docs/planning/tasks/T-CSV1-export-credit-notes.md"]', 'd4d83e7dd1e3e572'),
	(10, 1, 'docs/planning/tasks/T-CUR1-add-currencies.md', '64ff90fbc82f94a9b384841c510a0b4962146af9', 'T-CUR1', 'T-CUR1-add-currencies', 'Invoice in other currencies', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 1, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-CUR1-add-currencies.md", "T-CUR1", "T-CUR1-add-currencies", "open/ready", [], "", ["src/currency.py"], []]', '["comings_and_goings src/currency.py", "comings_and_goings src/invoice.py", "creators src/currency.py", "departures_under src/currency.py", "entry src", "entry src/currency.py", "entry src/invoice.py", "is_ignored src/currency.py", "is_parent docs/planning/tasks/T-CUR1-add-currencies.md", "tasks_named T-CUR1", "versions docs/planning/tasks/T-CUR1-add-currencies.md"]', 'e106b89c60c7325a'),
	(11, 1, 'docs/planning/tasks/T-CUS9-merge-duplicate-customers.md', '205de547b03f01a84a24f192fdbcdde1e80374dc', 'T-CUS9', 'T-CUS9-merge-duplicate-customers', 'Merge duplicate customers', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '`src/customer.py` has never existed in this repository.', NULL, NULL, '[]', '
', '[{"class": "misname", "blocking": true, "line": 21, "message": "`src/customer.py` has never existed in this repository.", "fix": "suggested", "suggestion": "Cite `src/customers.py`.", "evidence": []}]', '["docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "T-CUS9", "T-CUS9-merge-duplicate-customers", "open/ready", [], "", [], []]', '["children src", "comings_and_goings src/customer.py", "creators src/customer.py", "departures_under src/customer.py", "entry src/customer.py", "entry src/customers.py", "history_is_complete", "is_ignored src/customer.py", "is_parent docs/planning/tasks/T-CUS9-merge-duplicate-customers.md", "namesakes customer.py", "tasks_named T-CUS9", "versions docs/planning/tasks/T-CUS9-merge-duplicate-customers.md"]', '50d9762643ff0d84'),
	(13, 1, 'docs/planning/tasks/T-DROP-work.md', 'e0640bc1d795b2a79eb5d5423999fa6df5568d73', 'T-DROP', 'T-DROP-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '`legacy/queue.py` was deleted on 2026-12-20.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/queue.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 31, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '["docs/planning/tasks/T-DROP-work.md", "T-DROP", "T-DROP-work", "open/ready", [], "", [], ["legacy/queue.py"]]', '["comings_and_goings legacy/queue.py", "comings_and_goings src/tax.py", "creators legacy/queue.py", "departures_under legacy/queue.py", "entry legacy/queue.py", "entry src/jobs/queue.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-DROP-work.md", "namesakes queue.py", "tasks_named T-DROP", "versions docs/planning/tasks/T-DROP-work.md"]', '743d55128d0fa0d8'),
	(15, 1, 'docs/planning/tasks/T-EDIT-work.md', '13702a5ac5313a3777ab5316d45cc004a422a83b', 'T-EDIT', 'T-EDIT-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-EDIT-work.md", "T-EDIT", "T-EDIT-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-EDIT-work.md", "tasks_named T-EDIT", "versions docs/planning/tasks/T-EDIT-work.md"]', 'd370c8fe30c6fbea'),
	(16, 1, 'docs/planning/tasks/T-FEE5-late-fees.md', '432ba272f1dfbeaac3a9fbd81001ad37fb6523f1', 'T-FEE5', 'T-FEE5-late-fees', 'Add late fees', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'A placeholder is unfilled and a section is missing.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 15, "message": "Goal has an unfilled placeholder: \u201cTBD\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "missing-section", "blocking": true, "line": 38, "message": "The Out of scope section is missing.", "fix": "suggested", "suggestion": "Write `- none`.", "evidence": []}]', '["docs/planning/tasks/T-FEE5-late-fees.md", "T-FEE5", "T-FEE5-late-fees", "open/ready", [], "", [], []]', '["comings_and_goings src/invoice.py", "entry src/invoice.py", "is_parent docs/planning/tasks/T-FEE5-late-fees.md", "tasks_named T-FEE5", "versions docs/planning/tasks/T-FEE5-late-fees.md"]', '260ff31fbc51b3f8'),
	(17, 1, 'docs/planning/tasks/T-FLAG-work.md', 'bf9f262952a4c3cf780dc769f31e8a6fd90402bb', 'T-FLAG', 'T-FLAG-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'There are no acceptance criteria.', NULL, NULL, '[]', '
', '[{"class": "acceptance-format", "blocking": true, "line": 32, "message": "There are no acceptance criteria.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}]', '["docs/planning/tasks/T-FLAG-work.md", "T-FLAG", "T-FLAG-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-FLAG-work.md", "tasks_named T-FLAG", "versions docs/planning/tasks/T-FLAG-work.md"]', '196048610b3851c8'),
	(18, 1, 'docs/planning/tasks/T-FST7-faster-statements.md', '58c2026703a2e0f3886f25a4a922d06c88b2e22a', 'T-FST7', 'T-FST7-faster-statements', 'Make statements faster', 'planning/needs-definition', 'needs-definition', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'It is flagged as needing definition, but no check finds a fault.', NULL, NULL, '[]', '
', '[{"class": "recorded-gap", "blocking": true, "line": 10, "message": "It is flagged as needing definition, but no check finds a fault.", "fix": null, "suggestion": "Rewrite the task, or accept it as defined.", "evidence": []}, {"class": "vague-criterion", "blocking": false, "line": 37, "message": "A criterion says \u201cAll\u201d without saying of which set.", "fix": null, "suggestion": "Name the set, unless the sentence makes it plain.", "evidence": []}]', '["docs/planning/tasks/T-FST7-faster-statements.md", "T-FST7", "T-FST7-faster-statements", "planning/needs-definition", [], "", [], []]', '["comings_and_goings src/customers.py", "entry src/customers.py", "is_parent docs/planning/tasks/T-FST7-faster-statements.md", "tasks_named T-FST7", "versions docs/planning/tasks/T-FST7-faster-statements.md"]', '7d73b3201b304684'),
	(19, 1, 'docs/planning/tasks/T-GLOB-work.md', '719c8f0de4812fab5e4747f436458701453278f1', 'T-GLOB', 'T-GLOB-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'A glob cannot take a symbol.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 20, "message": "A glob cannot take a symbol.", "fix": "suggested", "suggestion": "Move the symbol to the note.", "evidence": []}]', '["docs/planning/tasks/T-GLOB-work.md", "T-GLOB", "T-GLOB-work", "open/ready", [], "", [], []]', '["blob src/*.py", "comings_and_goings src/tax.py", "entry src/*.py", "entry src/*.py#total", "entry src/tax.py", "glob_matches src/*.py", "is_parent docs/planning/tasks/T-GLOB-work.md", "tasks_named T-GLOB", "versions docs/planning/tasks/T-GLOB-work.md"]', '4844634403b997b2'),
	(20, 1, 'docs/planning/tasks/T-KIND-work.md', '68cec804cd6374c3b2973477d5923371f028126f', 'T-KIND', 'T-KIND-work', 'Round totals once', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '`src/tax.py` is marked `new`, but it was there before the task was written.', NULL, NULL, '[]', '
', '[{"class": "kind-mismatch", "blocking": true, "line": 30, "message": "`src/tax.py` is marked `new`, but it was there before the task was written.", "fix": "safe", "suggestion": "Change the Kind to `modify`.", "evidence": ["Added `src/tax.py` in 1d414f8a40, Start the invoicing service"]}]', '["docs/planning/tasks/T-KIND-work.md", "T-KIND", "T-KIND-work", "open/ready", [], "", ["src/tax.py"], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-KIND-work.md", "tasks_named T-KIND", "versions docs/planning/tasks/T-KIND-work.md"]', '0da318c3b583d6e2'),
	(21, 1, 'docs/planning/tasks/T-KNEW-work.md', 'c6cc99c1dabbd23a25b53c645ad4ab52fc7cfc2e', 'T-KNEW', 'T-KNEW-work', 'Round totals once', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '`src/discounts.py` is to be modified, but it has never existed, nor has anything like it.', NULL, NULL, '[]', '
', '[{"class": "kind-mismatch", "blocking": true, "line": 30, "message": "`src/discounts.py` is to be modified, but it has never existed, nor has anything like it.", "fix": "safe", "suggestion": "Change the Kind to `new`.", "evidence": []}]', '["docs/planning/tasks/T-KNEW-work.md", "T-KNEW", "T-KNEW-work", "open/ready", [], "", [], []]', '["children src", "comings_and_goings src/discounts.py", "comings_and_goings src/tax.py", "creators src/discounts.py", "departures_under src/discounts.py", "entry src", "entry src/discounts.py", "entry src/tax.py", "history_is_complete", "is_ignored src/discounts.py", "is_parent docs/planning/tasks/T-KNEW-work.md", "namesakes discounts.py", "tasks_named T-KNEW", "versions docs/planning/tasks/T-KNEW-work.md"]', '87a88e5283233669'),
	(23, 1, 'docs/planning/tasks/T-LGO2-logo-on-the-pdf.md', '641d8ce3a38ad4de2814686ea75df8976228ca31', 'T-LGO2', 'T-LGO2-logo-on-the-pdf', 'Put the company''s logo on the PDF', 'in-progress', 'in-progress', 5, 'ready', '', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "T-LGO2", "T-LGO2-logo-on-the-pdf", "in-progress", [], "", [], []]', '["comings_and_goings src/pdf.py", "entry src/pdf.py", "is_parent docs/planning/tasks/T-LGO2-logo-on-the-pdf.md", "tasks_named T-LGO2", "versions docs/planning/tasks/T-LGO2-logo-on-the-pdf.md"]', '85dc5b59e391fdb0'),
	(24, 1, 'docs/planning/tasks/T-LIST-work.md', 'd9cfa5e86d19183a6618e0794a6d8708050b441f', 'T-LIST', 'T-LIST-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'Files to touch is a list, and schema 5 needs a table.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 28, "message": "Files to touch is a list, and schema 5 needs a table.", "fix": "suggested", "suggestion": "Turn the list into a table.", "evidence": []}]', '["docs/planning/tasks/T-LIST-work.md", "T-LIST", "T-LIST-work", "open/ready", [], "", ["src/tax.py"], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-LIST-work.md", "tasks_named T-LIST", "versions docs/planning/tasks/T-LIST-work.md"]', 'cf533aa5bb3719ba'),
	(25, 1, 'docs/planning/tasks/T-LOG5-log-failed-payments.md', 'c74791140c85c27025731a0e2764187af864979f', 'T-LOG5', 'T-LOG5-log-failed-payments', 'Log failed payments', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'The front matter is not valid YAML: found character that cannot start any token.', NULL, NULL, '["@billing", "support"]', '
@billing
support
', '[{"class": "frontmatter", "blocking": true, "line": 10, "message": "The front matter is not valid YAML: found character that cannot start any token.", "fix": "safe", "suggestion": "Put the value in quotes.", "evidence": []}]', '["docs/planning/tasks/T-LOG5-log-failed-payments.md", "T-LOG5", "T-LOG5-log-failed-payments", "open/ready", [], "", [], []]', '["comings_and_goings src/payments.py", "entry src/payments.py", "is_parent docs/planning/tasks/T-LOG5-log-failed-payments.md", "tasks_named T-LOG5", "versions docs/planning/tasks/T-LOG5-log-failed-payments.md"]', 'd8c1fedc8e11311b'),
	(26, 1, 'docs/planning/tasks/T-MANY-work.md', 'f3a4d764ae5ffeede9211ca2774d976e97e49b37', 'T-MANY', 'T-MANY-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The Location cell has a remark after `src/tax.py`.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 30, "message": "The Location cell has a remark after `src/tax.py`.", "fix": "suggested", "suggestion": "Move the remark to the note.", "evidence": []}]', '["docs/planning/tasks/T-MANY-work.md", "T-MANY", "T-MANY-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/pdf.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-MANY-work.md", "tasks_named T-MANY", "versions docs/planning/tasks/T-MANY-work.md"]', '63c54067aa3f51a7'),
	(27, 1, 'docs/planning/tasks/T-MOVE-work.md', '6ae257e4fba7c0aa40ac73749af44b8ca98accd4', 'T-MOVE', 'T-MOVE-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '2 cited paths were deleted and its premise looks out of date.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 20, "message": "`legacy/sync.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/sync.py`.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "outdated-framing", "blocking": true, "line": 20, "message": "2 of the 2 paths that it cites were deleted since its review on 2026-12-07, so its subject may be gone.", "fix": null, "suggestion": "Rewrite the task, or close it.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed", "Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "deleted-path", "blocking": true, "line": 30, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '["docs/planning/tasks/T-MOVE-work.md", "T-MOVE", "T-MOVE-work", "open/ready", [], "", [], []]', '["comings_and_goings legacy/queue.py", "comings_and_goings legacy/sync.py", "creators legacy/queue.py", "creators legacy/sync.py", "departures_under legacy/queue.py", "departures_under legacy/sync.py", "entry legacy/queue.py", "entry legacy/sync.py", "entry src/jobs/queue.py", "entry src/jobs/sync.py", "is_parent docs/planning/tasks/T-MOVE-work.md", "namesakes queue.py", "namesakes sync.py", "tasks_named T-MOVE", "versions docs/planning/tasks/T-MOVE-work.md"]', '8f5a0dd1136fb9ca'),
	(28, 1, 'docs/planning/tasks/T-NOTE-work.md', '052708080807e43c7f4ab24dd4d50ecbe090499a', 'T-NOTE', 'T-NOTE-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The Location cell has a remark after `src/tax.py`.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 30, "message": "The Location cell has a remark after `src/tax.py`.", "fix": "suggested", "suggestion": "Move the remark to the note.", "evidence": []}]', '["docs/planning/tasks/T-NOTE-work.md", "T-NOTE", "T-NOTE-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-NOTE-work.md", "tasks_named T-NOTE", "versions docs/planning/tasks/T-NOTE-work.md"]', '584a6020ed1a52fc'),
	(29, 1, 'docs/planning/tasks/T-NUM1-gapless-numbers.md', '6cf942289d1adc4a3b0595522e5ee5406063521b', 'T-NUM1', 'T-NUM1-gapless-numbers', 'Number invoices without gaps', 'in-progress', 'in-progress', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-NUM1-gapless-numbers.md", "T-NUM1", "T-NUM1-gapless-numbers", "in-progress", [], "", [], []]', '["comings_and_goings src/invoice.py", "entry src/invoice.py", "is_parent docs/planning/tasks/T-NUM1-gapless-numbers.md", "tasks_named T-NUM1", "versions docs/planning/tasks/T-NUM1-gapless-numbers.md"]', '0e8136708a5480dd'),
	(30, 1, 'docs/planning/tasks/T-PULL-work.md', '0aac01695e52b92acd297321aee30c94a026c1e1', 'T-PULL', 'T-PULL-work', 'Round totals once', 'in-progress', 'in-progress', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-PULL-work.md", "T-PULL", "T-PULL-work", "in-progress", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-PULL-work.md", "tasks_named T-PULL", "versions docs/planning/tasks/T-PULL-work.md"]', '42babf5f615d6141'),
	(31, 1, 'docs/planning/tasks/T-QUE7-bound-the-sync-queue.md', '704d41e99ea60090cb320d443bdc4c132d03b3d5', 'T-QUE7', 'T-QUE7-bound-the-sync-queue', 'Bound the sync queue', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '`legacy/queue.py` was deleted on 2026-12-20.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/queue.py', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 21, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '["docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "T-QUE7", "T-QUE7-bound-the-sync-queue", "open/ready", [], "", [], []]', '["comings_and_goings legacy/queue.py", "creators legacy/queue.py", "departures_under legacy/queue.py", "entry legacy/queue.py", "entry src/jobs/queue.py", "is_parent docs/planning/tasks/T-QUE7-bound-the-sync-queue.md", "namesakes queue.py", "tasks_named T-QUE7", "versions docs/planning/tasks/T-QUE7-bound-the-sync-queue.md"]', '039e0b19711c7493'),
	(32, 1, 'docs/planning/tasks/T-RAT2-daily-exchange-rates.md', '1a080306c9d42d28b2864713f5cce78de1f5503f', 'T-RAT2', 'T-RAT2-daily-exchange-rates', 'Use the day''s exchange rate', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 1, 0, '', NULL, NULL, '[]', '
', '[{"class": "waiting", "blocking": false, "line": 23, "message": "`src/currency.py` does not exist yet: T-CUR1, which this task waits on, will create it.", "fix": null, "suggestion": "Nothing to do.", "evidence": []}]', '["docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "T-RAT2", "T-RAT2-daily-exchange-rates", "open/ready", ["T-CUR1-add-currencies"], "", [], []]', '["comings_and_goings src/currency.py", "creators src/currency.py", "departures_under src/currency.py", "entry src/currency.py", "is_parent docs/planning/tasks/T-RAT2-daily-exchange-rates.md", "tasks_named T-CUR1-add-currencies", "tasks_named T-RAT2", "versions docs/planning/tasks/T-RAT2-daily-exchange-rates.md"]', '5db64623e3303393'),
	(33, 1, 'docs/planning/tasks/T-REF9-partial-refunds.md', '454866ccbc24a61b888715b3d70d79b7fc0ba2fa', 'T-REF9', 'T-REF9-partial-refunds', 'Allow partial refunds', 'in-progress', 'in-progress', 5, 'ready', '', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-REF9-partial-refunds.md", "T-REF9", "T-REF9-partial-refunds", "in-progress", [], "", [], []]', '["comings_and_goings src/payments.py", "entry src/payments.py", "is_parent docs/planning/tasks/T-REF9-partial-refunds.md", "tasks_named T-REF9", "versions docs/planning/tasks/T-REF9-partial-refunds.md"]', '837002abfbdb5361'),
	(34, 1, 'docs/planning/tasks/T-REM3-payment-reminders.md', 'ed8a25b559e6bac04f49dc7600caf0da0cf71bea', 'T-REM3', 'T-REM3-payment-reminders', 'Send payment reminders', 'closed/done', 'closed', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-REM3-payment-reminders.md", "T-REM3", "T-REM3-payment-reminders", "closed/done", [], "", [], []]', '["tasks_named T-REM3", "versions docs/planning/tasks/T-REM3-payment-reminders.md"]', '8daee538125a46f6'),
	(35, 1, 'docs/planning/tasks/T-REM4-work.md', '7538735daed590e2478469733c3cc286567725f1', 'T-REM4', 'T-REM4-work', 'Send payment reminders', 'closed/done', 'closed', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-REM4-work.md", "T-REM4", "T-REM4-work", "closed/done", [], "", [], []]', '["tasks_named T-REM4", "versions docs/planning/tasks/T-REM4-work.md"]', 'e131c4f0d5b3f0aa'),
	(36, 1, 'docs/planning/tasks/T-RND2-round-tax-once.md', '0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2', 'T-RND2', 'T-RND2-round-tax-once', 'Round tax once, on the invoice total', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'One Location cell holds 2 paths.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 32, "message": "One Location cell holds 2 paths.", "fix": "safe", "suggestion": "Split it into 2 rows.", "evidence": []}]', '["docs/planning/tasks/T-RND2-round-tax-once.md", "T-RND2", "T-RND2-round-tax-once", "open/ready", [], "", [], []]', '["comings_and_goings src/invoice.py", "comings_and_goings src/src/invoice.py", "comings_and_goings src/tax.py", "creators src/src/invoice.py", "departures_under src/src/invoice.py", "entry src/invoice.py", "entry src/src/invoice.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-RND2-round-tax-once.md", "tasks_named T-RND2", "versions docs/planning/tasks/T-RND2-round-tax-once.md"]', '2efda479a9115051'),
	(37, 1, 'docs/planning/tasks/T-SEEN-work.md', '8c2f9c900a60c8b68d6dde8d99a74eecc00ab274', 'T-SEEN', 'T-SEEN-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-SEEN-work.md", "T-SEEN", "T-SEEN-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-SEEN-work.md", "tasks_named T-SEEN", "versions docs/planning/tasks/T-SEEN-work.md"]', '103c25edf3c7ab07'),
	(38, 1, 'docs/planning/tasks/T-SHUT-work.md', '6ffe8a2c797d97a84b2bdbf822d217ee9cf7be37', 'T-SHUT', 'T-SHUT-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-SHUT-work.md", "T-SHUT", "T-SHUT-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-SHUT-work.md", "tasks_named T-SHUT", "versions docs/planning/tasks/T-SHUT-work.md"]', '6d5b92b39a3ab8d7'),
	(39, 1, 'docs/planning/tasks/T-STAT-work.md', 'c287182f4328f07ac2b744121c8d7837d42cf4ba', 'T-STAT', 'T-STAT-work', 'Round totals once', 'open/redy', 'planning', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, false, 0, 0, '`open/redy` is not a status.', NULL, NULL, '[]', '
', '[{"class": "frontmatter", "blocking": true, "line": 5, "message": "`open/redy` is not a status.", "fix": "suggested", "suggestion": "Set `status` to `open/ready`.", "evidence": []}]', '["docs/planning/tasks/T-STAT-work.md", "T-STAT", "T-STAT-work", "open/redy", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-STAT-work.md", "tasks_named T-STAT", "versions docs/planning/tasks/T-STAT-work.md"]', 'ae7b8e67126ef10e'),
	(40, 1, 'docs/planning/tasks/T-SYM3-currency-symbols.md', '3214823488fe474ac48191435d7fce207acbfb68', 'T-SYM3', 'T-SYM3-currency-symbols', 'Print currency symbols in the customer''s locale', 'open/ready', 'ready', 5, 'judgement', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'T-CUR1 will create `src/currency.py`, but this task does not depend on it.', NULL, NULL, '[]', '
', '[{"class": "missing-dependency", "blocking": true, "line": 21, "message": "T-CUR1 will create `src/currency.py`, but this task does not depend on it.", "fix": "suggested", "suggestion": "Depend on T-CUR1.", "evidence": []}]', '["docs/planning/tasks/T-SYM3-currency-symbols.md", "T-SYM3", "T-SYM3-currency-symbols", "open/ready", [], "", [], []]', '["comings_and_goings src/currency.py", "creators src/currency.py", "departures_under src/currency.py", "entry src/currency.py", "is_ignored src/currency.py", "is_parent docs/planning/tasks/T-SYM3-currency-symbols.md", "tasks_named T-SYM3", "versions docs/planning/tasks/T-SYM3-currency-symbols.md"]', '8086769090b7d4bc'),
	(41, 1, 'docs/planning/tasks/T-SYN6-retry-bank-sync.md', '6f8fb7757bbb5f18e41702df4d144904725683ad', 'T-SYN6', 'T-SYN6-retry-bank-sync', 'Retry the bank sync after a timeout', 'open/ready', 'ready', 5, 'judgement', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 1, '2 cited paths were deleted and its premise looks out of date.', '0d16f757cbe0066c3d5121de0728ef24384e9fe5', 'legacy/', '[]', '
', '[{"class": "deleted-path", "blocking": true, "line": 21, "message": "`legacy/sync.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/sync.py`.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "outdated-framing", "blocking": true, "line": 21, "message": "2 of the 2 paths that it cites were deleted since its review on 2026-12-07, so its subject may be gone.", "fix": null, "suggestion": "Rewrite the task, or close it.", "evidence": ["Deleted `legacy/sync.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed", "Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}, {"class": "deleted-path", "blocking": true, "line": 22, "message": "`legacy/queue.py` was deleted on 2026-12-20.", "fix": "suggested", "suggestion": "Cite `src/jobs/queue.py`.", "evidence": ["Deleted `legacy/queue.py` in 0d16f757cb, Replace the nightly sync with the bank''s feed"]}]', '["docs/planning/tasks/T-SYN6-retry-bank-sync.md", "T-SYN6", "T-SYN6-retry-bank-sync", "open/ready", [], "", [], []]', '["comings_and_goings legacy/queue.py", "comings_and_goings legacy/sync.py", "creators legacy/queue.py", "creators legacy/sync.py", "departures_under legacy/queue.py", "departures_under legacy/sync.py", "entry legacy/queue.py", "entry legacy/sync.py", "entry src/jobs/queue.py", "entry src/jobs/sync.py", "is_parent docs/planning/tasks/T-SYN6-retry-bank-sync.md", "namesakes queue.py", "namesakes sync.py", "tasks_named T-SYN6", "versions docs/planning/tasks/T-SYN6-retry-bank-sync.md"]', '95f2761729bf9823'),
	(42, 1, 'docs/planning/tasks/T-TEXT-work.md', '68301ab8d59876173c7d2d54b28f10c0414fcdd8', 'T-TEXT', 'T-TEXT-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[{"class": "stale-mention", "blocking": false, "line": 24, "message": "The text mentions `lib/export.py`, which has moved to `src/reports/export.py`.", "fix": "suggested", "suggestion": "Cite `src/reports/export.py`.", "evidence": ["Moved `lib/export.py` to `src/reports/export.py` (100% alike) in 1ca902443a, Move the exports under src/reports"]}]', '["docs/planning/tasks/T-TEXT-work.md", "T-TEXT", "T-TEXT-work", "open/ready", [], "", [], []]', '["comings_and_goings lib/export.py", "comings_and_goings src/reports/export.py", "comings_and_goings src/tax.py", "creators lib/export.py", "entry lib/export.py", "entry src/reports/export.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-TEXT-work.md", "tasks_named T-TEXT", "versions docs/planning/tasks/T-TEXT-work.md"]', '58cc06c015cefcee'),
	(43, 1, 'docs/planning/tasks/T-USED-work.md', '2d196dbfbd6a67eeb8865b9f45267265b034af83', 'T-USED', 'T-USED-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[{"class": "reused-path", "blocking": false, "line": 20, "message": "`settings.toml` moved to `src/settings.toml` since the review, and another file took its name. Either may be meant.", "fix": "suggested", "suggestion": "Cite `src/settings.toml`.", "evidence": ["Moved `settings.toml` to `src/settings.toml` (100% alike) in 286fa332be, Keep the company''s details with the code"]}]', '["docs/planning/tasks/T-USED-work.md", "T-USED", "T-USED-work", "open/ready", [], "", [], []]', '["comings_and_goings settings.toml", "comings_and_goings src/settings.toml", "comings_and_goings src/tax.py", "entry settings.toml", "entry src/settings.toml", "entry src/tax.py", "is_parent docs/planning/tasks/T-USED-work.md", "tasks_named T-USED", "versions docs/planning/tasks/T-USED-work.md"]', 'd4a18dd1ac191cde'),
	(45, 1, 'docs/planning/tasks/T-WORD-work.md', 'bc705ab5ac24b0fc89494f0a7c45695ab171541f', 'T-WORD', 'T-WORD-work', 'Round totals once', 'open/ready', 'ready', 5, 'judgement', 'queue', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, 'The Location cell is prose, not a path: “the rounding in `src/tax.py`”.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 30, "message": "The Location cell is prose, not a path: \u201cthe rounding in `src/tax.py`\u201d.", "fix": "suggested", "suggestion": "Cite `src/tax.py`.", "evidence": []}]', '["docs/planning/tasks/T-WORD-work.md", "T-WORD", "T-WORD-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-WORD-work.md", "tasks_named T-WORD", "versions docs/planning/tasks/T-WORD-work.md"]', '6e8c7f9520d40896'),
	(46, 1, 'docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md', '2aa57a1ff95543223ce0dd4344863c00f5623ed9', 'T-ZIP4', 'T-ZIP4-ship-a-smaller-bundle', 'Ship a smaller customer portal', 'open/ready', 'ready', 5, 'judgement', 'queue', 'low', 2, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'Git ignores `dist/`, so a fresh checkout does not have it.', NULL, NULL, '[]', '
', '[{"class": "untracked-path", "blocking": true, "line": 22, "message": "Git ignores `dist/`, so a fresh checkout does not have it.", "fix": "suggested", "suggestion": "Say it in a sentence below the table.", "evidence": []}]', '["docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "T-ZIP4", "T-ZIP4-ship-a-smaller-bundle", "open/ready", [], "", [], []]', '["comings_and_goings dist", "comings_and_goings portal/build.js", "creators dist", "departures_under dist", "entry dist", "entry portal/build.js", "is_ignored dist/", "is_parent docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md", "tasks_named T-ZIP4", "versions docs/planning/tasks/T-ZIP4-ship-a-smaller-bundle.md"]', 'f7aa3d6a01360e2d'),
	(47, 1, 'docs/planning/tasks/T-DUE3-show-due-date.md', '3bc5d658c23adcab03f689f1261361b9ab499421', 'T-DUE3', 'T-DUE3-show-due-date', 'Show the due date on the PDF', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-DUE3-show-due-date.md", "T-DUE3", "T-DUE3-show-due-date", "open/ready", [], "", [], []]', '["comings_and_goings src/invoice.py", "comings_and_goings src/pdf.py", "entry src/invoice.py", "entry src/pdf.py", "is_parent docs/planning/tasks/T-DUE3-show-due-date.md", "tasks_named T-DUE3", "versions docs/planning/tasks/T-DUE3-show-due-date.md"]', '2a4770537abbb57e'),
	(48, 1, 'docs/planning/tasks/T-DONE-work.md', 'e336d331c605e598028800030708ba9f0085ab37', 'T-DONE', 'T-DONE-work', 'Round totals once', 'closed/wontdo', 'closed', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, false, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-DONE-work.md", "T-DONE", "T-DONE-work", "closed/wontdo", [], "", [], []]', '["tasks_named T-DONE", "versions docs/planning/tasks/T-DONE-work.md"]', '5557f67b5e749002'),
	(49, 1, 'docs/planning/tasks/T-RVGX-collect-by-direct-debit.md', '7264585511d7163a6ce4e5461fd74b337f01555e', 'T-RVGX', 'T-RVGX-collect-by-direct-debit', 'Collect by direct debit', 'planning/draft', 'planning', 5, 'judgement', 'draft', 'medium', 1, 'medium', '', '2026-12-27', false, false, false, 0, 0, '6 placeholders are unfilled and the criteria are not a checklist.', NULL, NULL, '[]', '
', '[{"class": "placeholder", "blocking": true, "line": 14, "message": "Goal has an unfilled placeholder: \u201c_TBD \u2014 the problem that this solves._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 18, "message": "Today has an unfilled placeholder: \u201c_TBD \u2014 how things stand now._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 26, "message": "Approach has an unfilled placeholder: \u201c_TBD \u2014 the steps, in order._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 30, "message": "Files to touch has an unfilled placeholder: \u201c_TBD \u2014 each location, its Kind and the change._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "acceptance-format", "blocking": true, "line": 32, "message": "The acceptance criteria are prose, not a checklist.", "fix": null, "suggestion": "Write each criterion as `- [ ] AC-1: \u2026`.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 34, "message": "Acceptance criteria has an unfilled placeholder: \u201c_TBD \u2014 a checklist of what can be observed when it is done._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}, {"class": "placeholder", "blocking": true, "line": 38, "message": "Out of scope has an unfilled placeholder: \u201c_TBD \u2014 what is left alone on purpose._\u201d.", "fix": null, "suggestion": "Put the real words in its place.", "evidence": []}]', '["docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "T-RVGX", "T-RVGX-collect-by-direct-debit", "planning/draft", [], "", [], []]', '["is_parent docs/planning/tasks/T-RVGX-collect-by-direct-debit.md", "tasks_named T-RVGX", "versions docs/planning/tasks/T-RVGX-collect-by-direct-debit.md"]', 'f04c7c6eed52675d'),
	(51, 1, 'docs/planning/tasks/T-VAT4-validate-vat-numbers.md', '6cd6c3ac0b363cc033dbd581164489775d39e299', 'T-VAT4', 'T-VAT4-validate-vat-numbers', 'Validate VAT numbers on entry', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '2 of the 2 acceptance criteria are not checkboxes.', NULL, NULL, '[]', '
', '[{"class": "acceptance-format", "blocking": true, "line": 36, "message": "2 of the 2 acceptance criteria are not checkboxes.", "fix": "safe", "suggestion": "Make them `- [ ] AC-n:` items.", "evidence": []}]', '["docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "T-VAT4", "T-VAT4-validate-vat-numbers", "open/ready", [], "", [], []]', '["comings_and_goings src/customers.py", "entry src/customers.py", "is_parent docs/planning/tasks/T-VAT4-validate-vat-numbers.md", "tasks_named T-VAT4", "versions docs/planning/tasks/T-VAT4-validate-vat-numbers.md"]', 'e98a75ad6dfc29bc'),
	(52, 1, 'docs/planning/tasks/T-BACK-work.md', '4558ecf2278a855106fc54de0b6ce451afc1de81', 'T-BACK', 'T-BACK-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'low', 2, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-BACK-work.md", "T-BACK", "T-BACK-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-BACK-work.md", "tasks_named T-BACK", "versions docs/planning/tasks/T-BACK-work.md"]', '0fe63a562d201aae'),
	(53, 1, 'docs/planning/tasks/T-LATE-work.md', '34959105be4f4bb84810c423fc5a412cda419cbc', 'T-LATE', 'T-LATE-work', 'Round totals once', 'open/ready', 'ready', 5, 'ready', '', 'medium', 1, 'small', '', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-LATE-work.md", "T-LATE", "T-LATE-work", "open/ready", [], "", [], []]', '["comings_and_goings src/tax.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-LATE-work.md", "tasks_named T-LATE", "versions docs/planning/tasks/T-LATE-work.md"]', '61df4aa8b06107d7'),
	(54, 2, 'docs/planning/tasks/T-CSV1-export-credit-notes.md', '6290de94eb955cfbe75845f4bc813085be8dbcc9', 'T-CSV1', 'T-CSV1-export-credit-notes', 'Include credit notes in the CSV export', 'open/ready', 'ready', 5, 'ready', '', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, '', NULL, NULL, '[]', '
', '[]', '["docs/planning/tasks/T-CSV1-export-credit-notes.md", "T-CSV1", "T-CSV1-export-credit-notes", "open/ready", [], "", ["tests/test_export.py"], []]', '["blob lib/export.py", "comings_and_goings lib/export.py", "comings_and_goings lib/formats/ledger.py", "comings_and_goings tests", "comings_and_goings tests/test_export.py", "creators tests/test_export.py", "departures_under tests", "departures_under tests/test_export.py", "entry lib/export.py", "entry lib/export.py#to_csv", "entry lib/formats", "entry lib/formats/ledger.py", "entry tests", "entry tests/test_export.py", "is_ignored tests/test_export.py", "is_parent docs/planning/tasks/T-CSV1-export-credit-notes.md", "tasks_named T-CSV1", "versions docs/planning/tasks/T-CSV1-export-credit-notes.md"]', '663969b687df3d65'),
	(55, 2, 'docs/planning/tasks/T-DUE3-show-due-date.md', 'c20179a03240a81071d6d7c126522530770add06', 'T-DUE3', 'T-DUE3-show-due-date', 'Show the due date on the PDF', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'medium', 1, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists.', NULL, NULL, '[]', '
', '[{"class": "kind-mismatch", "blocking": true, "line": 33, "message": "The Kind `maybe` is not `new`, `modify` or `delete`. `src/invoice.py` exists.", "fix": "safe", "suggestion": "Change the Kind to `modify`.", "evidence": []}]', '["docs/planning/tasks/T-DUE3-show-due-date.md", "T-DUE3", "T-DUE3-show-due-date", "open/ready", [], "", [], []]', '["comings_and_goings src/invoice.py", "comings_and_goings src/pdf.py", "entry src/invoice.py", "entry src/pdf.py", "is_parent docs/planning/tasks/T-DUE3-show-due-date.md", "tasks_named T-DUE3", "versions docs/planning/tasks/T-DUE3-show-due-date.md"]', 'c72f0e4b3299001c'),
	(56, 2, 'docs/planning/tasks/T-RND2-round-tax-once.md', '0199a6eaa9b2af8cbf00b91fda7cc378cd1cc8f2', 'T-RND2', 'T-RND2-round-tax-once', 'Round tax once, on the invoice total', 'open/ready', 'ready', 5, 'mechanical', 'queue', 'high', 0, 'small', 'autonomous/pr', '2026-12-07', false, false, true, 0, 0, 'One Location cell holds 2 paths.', NULL, NULL, '[]', '
', '[{"class": "cell-format", "blocking": true, "line": 32, "message": "One Location cell holds 2 paths.", "fix": "safe", "suggestion": "Split it into 2 rows.", "evidence": []}]', '["docs/planning/tasks/T-RND2-round-tax-once.md", "T-RND2", "T-RND2-round-tax-once", "open/ready", [], "", [], []]', '["comings_and_goings src/invoice.py", "comings_and_goings src/src/invoice.py", "comings_and_goings src/tax.py", "creators src/src/invoice.py", "departures_under src/src/invoice.py", "entry src/invoice.py", "entry src/src/invoice.py", "entry src/tax.py", "is_parent docs/planning/tasks/T-RND2-round-tax-once.md", "tasks_named T-RND2", "versions docs/planning/tasks/T-RND2-round-tax-once.md"]', '2efda479a9115051');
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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

', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
	(47, 1, 'docs/planning/backlog/B-CRED-export-refunds.md', 'a5886829a04292131b6a683f780d637fef1e5ea3', 'backlog', 'B-CRED', 'B-CRED-export-refunds', 'Refunds are missing from the CSV export', '# Refunds are missing from the CSV export

An accountant found that credit notes never appear.
', DEFAULT),
	(48, 1, 'docs/planning/backlog/B-DARK-portal-dark-mode.md', 'cf7b8d116345742b888341c840ce301f5ba622bf', 'backlog', 'B-DARK', 'B-DARK-portal-dark-mode', 'A dark mode for the customer portal', '# A dark mode for the customer portal

Asked for twice this month.
', DEFAULT),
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
', DEFAULT),
	(51, 1, 'docs/planning/tasks/T-DONE-work.md', 'e336d331c605e598028800030708ba9f0085ab37', 'task', 'T-DONE', 'T-DONE-work', 'Round totals once', '# Round totals once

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
', DEFAULT),
	(52, 1, 'docs/planning/tasks/T-RVGX-collect-by-direct-debit.md', '7264585511d7163a6ce4e5461fd74b337f01555e', 'task', 'T-RVGX', 'T-RVGX-collect-by-direct-debit', 'Collect by direct debit', '# Collect by direct debit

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
', DEFAULT),
	(53, 1, 'docs/planning/backlog/B-SEPA-direct-debit.md', 'fc51d121aa81faa22627f47a541e970bc982a69b', 'backlog', 'B-SEPA', 'B-SEPA-direct-debit', 'Collect by direct debit', '# Collect by direct debit

Several customers would rather be debited than pay by card.
', DEFAULT),
	(54, 1, 'docs/planning/backlog/B-DV86-send-invoices-by-post.md', '2345bce1a137154299f369d33be934f39f4225a0', 'backlog', 'B-DV86', 'B-DV86-send-invoices-by-post', 'Send invoices by post', '# Send invoices by post

Two customers have no e-mail.
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT),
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
', DEFAULT);
INSERT INTO public.tokens VALUES
	(1, 'reader', 'reader@example.com', 'read', 'bae8d0ddfc428a8d7cabc73d79fe3fceafc1963db51f37bf2e10bddbc091ef9f', '2026-12-27 07:47:14.04698', NULL),
	(2, 'agent', 'agent@example.com', 'propose', '64ea589ab4da418f32bff1c66afa6036c8c13542695250edc281aa513e63de8a', '2026-12-27 07:47:14.769758', NULL),
	(3, 'operator', 'operator@example.com', 'approve', '6f16ab8a0e4d437596d37cd9048011a6adcbe715c6edd690cd6adc4b00b19268', '2026-12-27 07:47:15.674164', NULL),
	(4, 'revoked', 'revoked@example.com', 'approve', '174be69f0f177b58267eff9172166ba46cb3e572f8e195a45a8d5aac005813fe', '2026-12-27 07:47:16.551127', '2026-12-27 07:47:17.74465');
SELECT pg_catalog.setval('public.activity_id_seq', 27, true);
SELECT pg_catalog.setval('public.backlog_items_id_seq', 5, true);
SELECT pg_catalog.setval('public.leases_id_seq', 27, true);
SELECT pg_catalog.setval('public.projects_id_seq', 2, true);
SELECT pg_catalog.setval('public.proposals_number_seq', 50, true);
SELECT pg_catalog.setval('public.runs_number_seq', 2, true);
SELECT pg_catalog.setval('public.snoozes_id_seq', 2, true);
SELECT pg_catalog.setval('public.tasks_id_seq', 56, true);
SELECT pg_catalog.setval('public.texts_id_seq', 61, true);
SELECT pg_catalog.setval('public.tokens_id_seq', 4, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT pk_activity PRIMARY KEY (id);
ALTER TABLE ONLY public.backlog_items
    ADD CONSTRAINT pk_backlog_items PRIMARY KEY (id);
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT pk_commits PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT pk_leases PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (text, target);
ALTER TABLE ONLY public.loose_ends
    ADD CONSTRAINT pk_loose_ends PRIMARY KEY (text, line);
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
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT pk_tasks PRIMARY KEY (id);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT pk_texts PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.backlog_items
    ADD CONSTRAINT uq_backlog_items_project_id_path UNIQUE (project_id, path);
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
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT uq_tasks_project_id_path UNIQUE (project_id, path);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT uq_texts_project_id_path UNIQUE (project_id, path);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash);
CREATE INDEX ix_activity_project_id_id ON public.activity USING btree (project_id, id);
CREATE INDEX ix_activity_proposal_id ON public.activity USING btree (proposal_id);
CREATE INDEX ix_leases_project_id_task_id ON public.leases USING btree (project_id, task_id);
CREATE INDEX ix_links_target ON public.links USING btree (target);
CREATE INDEX ix_proposals_project_id_path ON public.proposals USING btree (project_id, path);
CREATE INDEX ix_proposals_project_id_state_is_submitted ON public.proposals USING btree (project_id, state, is_submitted);
CREATE INDEX ix_rejections_project_id_task_id ON public.rejections USING btree (project_id, task_id);
CREATE INDEX ix_runs_project_id_task_id ON public.runs USING btree (project_id, task_id);
CREATE INDEX ix_tasks_project_id_attention_impact_rank_holds_up ON public.tasks USING btree (project_id, attention, impact_rank, holds_up);
CREATE INDEX ix_tasks_project_id_stage_impact_rank_path ON public.tasks USING btree (project_id, stage, impact_rank, path);
CREATE INDEX ix_tasks_project_id_task_id ON public.tasks USING btree (project_id, task_id);
CREATE INDEX ix_texts_fulltext ON public.texts USING gin (fulltext);
CREATE INDEX ix_texts_id_project_id_path ON public.texts USING btree (id, project_id, path);
CREATE INDEX ix_texts_project_id_path_blob ON public.texts USING btree (project_id, path, blob);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_proposal_id FOREIGN KEY (proposal_id) REFERENCES public.proposals(id);
ALTER TABLE ONLY public.backlog_items
    ADD CONSTRAINT fk_backlog_items_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT fk_commits_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT fk_leases_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_text FOREIGN KEY (text) REFERENCES public.texts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.loose_ends
    ADD CONSTRAINT fk_loose_ends_text FOREIGN KEY (text) REFERENCES public.texts(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT fk_tasks_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT fk_texts_project_id FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;
