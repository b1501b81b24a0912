PRAGMA journal_mode = wal;
BEGIN;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE projects (
	id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	source TEXT NOT NULL, 
	name TEXT NOT NULL, 
	branch TEXT NOT NULL, 
	"commit" TEXT, 
	state TEXT NOT NULL, 
	checks_version TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	problem TEXT, 
	mistakes JSON NOT NULL, 
	unpushed JSON NOT NULL, 
	has_remote BOOLEAN NOT NULL, 
	pushes BOOLEAN NOT NULL, 
	fetched_at DATETIME, 
	fetch_error TEXT, usable_part INTEGER DEFAULT '0' NOT NULL, current_part INTEGER DEFAULT '0' NOT NULL, task_count INTEGER DEFAULT '0' NOT NULL, unchecked_count INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_projects PRIMARY KEY (id), 
	CONSTRAINT uq_projects_slug UNIQUE (slug), 
	CONSTRAINT uq_projects_source UNIQUE (source)
);
CREATE TABLE tokens (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	email TEXT NOT NULL, 
	role TEXT NOT NULL, 
	secret_hash TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash)
);
CREATE TABLE backlog_items (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	blob TEXT NOT NULL, 
	item_id TEXT NOT NULL, 
	basename TEXT NOT NULL, 
	title TEXT NOT NULL, 
	status TEXT NOT NULL, 
	result TEXT NOT NULL, 
	created TEXT NOT NULL, 
	last_reviewed TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	tags JSON NOT NULL, 
	is_uncommitted BOOLEAN NOT NULL, 
	problem TEXT, 
	problem_line INTEGER, 
	CONSTRAINT pk_backlog_items PRIMARY KEY (id), 
	CONSTRAINT fk_backlog_items_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT uq_backlog_items_project_id_path UNIQUE (project_id, path)
);
CREATE TABLE commits (
	project_id INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_commits PRIMARY KEY (project_id, id), 
	CONSTRAINT fk_commits_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE TABLE leases (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	ref TEXT NOT NULL, 
	task_id TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_leases PRIMARY KEY (id), 
	CONSTRAINT fk_leases_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE INDEX ix_leases_project_id_task_id ON leases (project_id, task_id);
CREATE TABLE proposals (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	project_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	task_id TEXT NOT NULL, 
	path TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	diff TEXT NOT NULL, 
	notes JSON NOT NULL, 
	outcome TEXT NOT NULL, 
	recipe JSON NOT NULL, 
	files JSON NOT NULL, 
	classes JSON NOT NULL, 
	fingerprints JSON NOT NULL, 
	remaining JSON NOT NULL, 
	is_submitted BOOLEAN NOT NULL, 
	author TEXT, 
	reason TEXT, 
	created_at DATETIME NOT NULL, 
	decided_by TEXT, 
	decided_at DATETIME, 
	refusal TEXT, 
	push_failed BOOLEAN NOT NULL, 
	"commit" TEXT, 
	undo_commit TEXT, effect JSON, warning TEXT, replaced_by TEXT, branch TEXT, pull_request TEXT, 
	CONSTRAINT pk_proposals PRIMARY KEY (number), 
	CONSTRAINT fk_proposals_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT uq_proposals_id UNIQUE (id)
);
CREATE INDEX ix_proposals_project_id_path ON proposals (project_id, path);
CREATE INDEX ix_proposals_project_id_state_is_submitted ON proposals (project_id, state, is_submitted);
CREATE TABLE runs (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	project_id INTEGER NOT NULL, 
	task_id TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	output TEXT NOT NULL, 
	verdict JSON NOT NULL, 
	reported_at DATETIME NOT NULL, 
	reported_by TEXT, run_id TEXT, claim_id TEXT, 
	CONSTRAINT pk_runs PRIMARY KEY (number), 
	CONSTRAINT fk_runs_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT uq_runs_id UNIQUE (id)
);
CREATE INDEX ix_runs_project_id_task_id ON runs (project_id, task_id);
CREATE TABLE sign_ins (
	secret_hash TEXT NOT NULL, 
	token_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (secret_hash), 
	CONSTRAINT fk_sign_ins_token_id FOREIGN KEY(token_id) REFERENCES tokens (id) ON DELETE CASCADE
);
CREATE TABLE snoozes (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	until DATE, 
	blob TEXT, 
	CONSTRAINT pk_snoozes PRIMARY KEY (id), 
	CONSTRAINT fk_snoozes_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT uq_snoozes_project_id_path UNIQUE (project_id, path)
);
CREATE TABLE tasks (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	blob TEXT NOT NULL, 
	task_id TEXT NOT NULL, 
	basename TEXT NOT NULL, 
	title TEXT NOT NULL, 
	status TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	verdict TEXT NOT NULL, 
	attention TEXT NOT NULL, 
	impact TEXT NOT NULL, 
	impact_rank INTEGER NOT NULL, 
	complexity TEXT NOT NULL, 
	autonomy TEXT NOT NULL, 
	created TEXT NOT NULL, 
	is_uncommitted BOOLEAN NOT NULL, 
	is_unreadable BOOLEAN NOT NULL, 
	is_dispatchable BOOLEAN NOT NULL, 
	waits_on INTEGER NOT NULL, 
	holds_up INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	cause_commit TEXT, 
	cause_path TEXT, 
	tags JSON NOT NULL, 
	tag_lines TEXT NOT NULL, 
	findings JSON NOT NULL, 
	card JSON NOT NULL, 
	questions JSON NOT NULL, 
	answers TEXT NOT NULL, is_priority BOOLEAN DEFAULT 0 NOT NULL, depends_on JSON DEFAULT '[]' NOT NULL, open_questions JSON DEFAULT '[]' NOT NULL, id_order TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_tasks PRIMARY KEY (id), 
	CONSTRAINT fk_tasks_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tasks_project_id_path UNIQUE (project_id, path)
);
CREATE INDEX ix_tasks_project_id_attention_impact_rank_holds_up ON tasks (project_id, attention, impact_rank, holds_up);
CREATE INDEX ix_tasks_project_id_stage_impact_rank_path ON tasks (project_id, stage, impact_rank, path);
CREATE INDEX ix_tasks_project_id_task_id ON tasks (project_id, task_id);
CREATE TABLE texts (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	blob TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	basename TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, folded_name TEXT, folded_title TEXT, folded_body TEXT, 
	CONSTRAINT pk_texts PRIMARY KEY (id), 
	CONSTRAINT fk_texts_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT uq_texts_project_id_path UNIQUE (project_id, path)
);
CREATE INDEX ix_texts_id_project_id_path ON texts (id, project_id, path);
CREATE INDEX ix_texts_project_id_path_blob ON texts (project_id, path, blob);
CREATE TABLE activity (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	task_id TEXT NOT NULL, 
	note TEXT NOT NULL, 
	proposal_id TEXT, 
	"commit" TEXT, is_decision BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_activity PRIMARY KEY (id), 
	CONSTRAINT fk_activity_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT fk_activity_proposal_id FOREIGN KEY(proposal_id) REFERENCES proposals (id)
);
CREATE INDEX ix_activity_project_id_id ON activity (project_id, id);
CREATE INDEX ix_activity_proposal_id ON activity (proposal_id);
CREATE TABLE links (
	text INTEGER NOT NULL, 
	target TEXT NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (text, target), 
	CONSTRAINT fk_links_text FOREIGN KEY(text) REFERENCES texts (id) ON DELETE CASCADE
);
CREATE INDEX ix_links_target ON links (target);
CREATE TABLE loose_ends (
	text INTEGER NOT NULL, 
	line INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	words TEXT NOT NULL, 
	link TEXT NOT NULL, 
	may_be_covered BOOLEAN NOT NULL, 
	CONSTRAINT pk_loose_ends PRIMARY KEY (text, line), 
	CONSTRAINT fk_loose_ends_text FOREIGN KEY(text) REFERENCES texts (id) ON DELETE CASCADE
);
CREATE TABLE rejections (
	proposal_id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	project_id INTEGER NOT NULL, 
	task_id TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_rejections PRIMARY KEY (proposal_id, fingerprint), 
	CONSTRAINT fk_rejections_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rejections_proposal_id FOREIGN KEY(proposal_id) REFERENCES proposals (id) ON DELETE CASCADE
);
CREATE INDEX ix_rejections_project_id_task_id ON rejections (project_id, task_id);
CREATE TABLE safe_fixes (
	task INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	CONSTRAINT pk_safe_fixes PRIMARY KEY (task, fingerprint), 
	CONSTRAINT fk_safe_fixes_task FOREIGN KEY(task) REFERENCES tasks (id) ON DELETE CASCADE
);
CREATE TABLE stays (
	task INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	"commit" TEXT NOT NULL, 
	began BIGINT NOT NULL, 
	ended BIGINT, 
	CONSTRAINT pk_stays PRIMARY KEY (task, position), 
	CONSTRAINT fk_stays_task FOREIGN KEY(task) REFERENCES tasks (id) ON DELETE CASCADE
);
CREATE VIRTUAL TABLE texts_fulltext USING fts5(
        name, title, body, content='texts', content_rowid='id', tokenize='unicode61 remove_diacritics 2');
CREATE TRIGGER texts_fulltext_delete AFTER DELETE ON texts BEGIN
        INSERT INTO texts_fulltext(texts_fulltext, rowid, name, title, body) VALUES ('delete', old.id, coalesce(old.folded_name, old.name), coalesce(old.folded_title, old.title), coalesce(old.folded_body, old.body));
    END;
CREATE TABLE claims (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	project_id INTEGER NOT NULL, 
	task_id TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	claimed_by TEXT, 
	claimed_at DATETIME NOT NULL, 
	seconds INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	is_attempt BOOLEAN NOT NULL, 
	CONSTRAINT pk_claims PRIMARY KEY (number), 
	CONSTRAINT uq_claims_id UNIQUE (id), 
	CONSTRAINT fk_claims_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE UNIQUE INDEX uq_claims_open ON claims (project_id, task_id) WHERE ended_at IS NULL;
CREATE INDEX ix_claims_project_id_task_id_number ON claims (project_id, task_id, number);
CREATE INDEX ix_claims_project_id_ended_at_expires_at ON claims (project_id, ended_at, expires_at);
CREATE TABLE holds (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	task_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	placed_by TEXT NOT NULL, 
	run_id TEXT, 
	pull_request INTEGER, 
	blob TEXT NOT NULL, 
	saved_blob TEXT NOT NULL, 
	statuses INTEGER NOT NULL, 
	began_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_holds PRIMARY KEY (id), 
	CONSTRAINT fk_holds_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE INDEX ix_holds_project_id_ended_at_task_id ON holds (project_id, ended_at, task_id);
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	task_id TEXT NOT NULL, 
	claim_id TEXT, 
	at DATETIME NOT NULL, 
	outcome TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	is_in_streak BOOLEAN NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE INDEX ix_attempts_project_id_task_id ON attempts (project_id, task_id);
CREATE TABLE notices (
	event_id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	page TEXT NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (event_id), 
	CONSTRAINT fk_notices_event_id FOREIGN KEY(event_id) REFERENCES activity (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notices_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE TABLE alerts (
	project_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	task_id TEXT NOT NULL, 
	event_id INTEGER, 
	CONSTRAINT pk_alerts PRIMARY KEY (project_id, kind, task_id), 
	CONSTRAINT fk_alerts_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE TABLE delivery_branches (
	project_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	base TEXT NOT NULL, 
	own_commits JSON NOT NULL, 
	fork_points JSON NOT NULL, 
	was_pushed BOOLEAN NOT NULL, 
	other_authors JSON NOT NULL, 
	number INTEGER, 
	url TEXT, 
	form_url TEXT, 
	text_digest TEXT, 
	problem TEXT, 
	ask_after DATETIME, 
	CONSTRAINT pk_delivery_branches PRIMARY KEY (project_id), 
	CONSTRAINT fk_delivery_branches_project_id FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
CREATE TABLE submissions (
	id INTEGER NOT NULL, 
	proposal_id TEXT NOT NULL, 
	approved_on TEXT NOT NULL, 
	derived_on TEXT NOT NULL, 
	author TEXT NOT NULL, 
	message TEXT NOT NULL, 
	has_passed_hooks BOOLEAN NOT NULL, 
	seen_on TEXT, 
	CONSTRAINT pk_submissions PRIMARY KEY (id), 
	CONSTRAINT uq_submissions_proposal_id UNIQUE (proposal_id), 
	CONSTRAINT fk_submissions_proposal_id FOREIGN KEY(proposal_id) REFERENCES proposals (id) ON DELETE CASCADE
);
CREATE TABLE submitted_files (
	submission_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	old_blob TEXT, 
	new_blob TEXT, 
	"before" BLOB, 
	"after" BLOB, 
	CONSTRAINT pk_submitted_files PRIMARY KEY (submission_id, path), 
	CONSTRAINT fk_submitted_files_submission_id FOREIGN KEY(submission_id) REFERENCES submissions (id) ON DELETE CASCADE
);
CREATE TABLE batch_members (
	proposal_id TEXT NOT NULL, 
	batch TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_batch_members PRIMARY KEY (proposal_id), 
	CONSTRAINT fk_batch_members_proposal_id FOREIGN KEY(proposal_id) REFERENCES proposals (id) ON DELETE CASCADE
);
CREATE INDEX ix_batch_members_batch ON batch_members (batch);
CREATE INDEX ix_tasks_project_id_id_order_path ON tasks (project_id, id_order, path);
INSERT INTO "activity" VALUES(1,1,'2027-01-01 06:27:35.731384','agent-1','claimed','TASK-1','agent-1 claimed TASK-1.',NULL,NULL,0);
INSERT INTO "activity" VALUES(2,1,'2027-01-01 06:27:35.907487','taskmend','needs-person','TASK-13','TASK-13 needs a person. `old/mail.py` was deleted on 2027-01-01.',NULL,NULL,0);
INSERT INTO "activity" VALUES(3,1,'2027-01-01 06:27:35.916511','taskmend','needs-person','TASK-14','TASK-14 needs a person. `old/mail.py` was deleted on 2027-01-01.',NULL,NULL,0);
INSERT INTO "activity" VALUES(4,1,'2027-01-01 06:27:35.990937','taskmend','needs-person','TASK-15','TASK-15 needs a person. `old/mail.py` was deleted on 2027-01-01.',NULL,NULL,0);
INSERT INTO "activity" VALUES(5,1,'2027-01-01 06:27:36.008878','taskmend','needs-person','TASK-16','TASK-16 needs a person. `old/fax.py` was deleted on 2027-01-01.',NULL,NULL,0);
INSERT INTO "activity" VALUES(6,1,'2027-01-01 06:27:36.017566','taskmend','needs-person','TASK-17','TASK-17 needs a person. `old/fax.py` was deleted on 2027-01-01.',NULL,NULL,0);
INSERT INTO "activity" VALUES(7,1,'2027-01-01 06:27:36.020823','taskmend','needs-person','TASK-18','TASK-18 needs a person. `src/price.py` has moved to `lib/price.py`.',NULL,NULL,0);
INSERT INTO "activity" VALUES(8,1,'2027-01-01 06:27:36.021877','taskmend','needs-person','TASK-19','TASK-19 needs a person. `src/price.py` has moved to `lib/price.py`.',NULL,NULL,0);
INSERT INTO "activity" VALUES(9,1,'2027-01-01 06:27:36.126960','agent-2','claimed','TASK-2','agent-2 claimed TASK-2.',NULL,NULL,0);
INSERT INTO "activity" VALUES(10,1,'2027-01-01 06:27:36.393712','agent-2','reported','TASK-2','A run on TASK-2 ended as `success`.',NULL,NULL,0);
INSERT INTO "activity" VALUES(11,1,'2027-01-01 06:27:36.518972','taskmend','awaiting-review','TASK-2','TASK-2 awaits review. Its work is in pull request #42.',NULL,NULL,0);
INSERT INTO "activity" VALUES(12,1,'2027-01-01 06:27:36.669725','agent-3','claimed','TASK-3','agent-3 claimed TASK-3.',NULL,NULL,0);
INSERT INTO "activity" VALUES(13,1,'2027-01-01 06:27:36.826478','agent-3','reported','TASK-3','A run on TASK-3 ended as `blocked`. The bank''s test key has expired.',NULL,NULL,0);
INSERT INTO "activity" VALUES(14,1,'2027-01-01 06:27:36.909053','taskmend','held','TASK-3','TASK-3 is held for a person. The bank''s test key has expired.',NULL,NULL,0);
INSERT INTO "activity" VALUES(15,1,'2027-01-01 06:27:37.134760','agent-4','claimed','TASK-4','agent-4 claimed TASK-4.',NULL,NULL,0);
INSERT INTO "activity" VALUES(16,1,'2027-01-01 06:27:37.394603','agent-4','reported','TASK-4','A run on TASK-4 ended as `needs-definition`. Which calls?',NULL,NULL,0);
INSERT INTO "activity" VALUES(17,1,'2027-01-01 06:27:37.505548','taskmend','held','TASK-4','TASK-4 is held for a person. Which calls?',NULL,NULL,0);
INSERT INTO "activity" VALUES(18,1,'2027-01-01 06:27:37.695575','agent-5','claimed','TASK-5','agent-5 claimed TASK-5.',NULL,NULL,0);
INSERT INTO "activity" VALUES(19,1,'2027-01-01 06:27:37.914425','agent-5','reported','TASK-5','A run on TASK-5 ended as `failed`. Test 1 fails.',NULL,NULL,0);
INSERT INTO "activity" VALUES(20,1,'2027-01-01 06:27:38.167266','agent-5','claimed','TASK-5','agent-5 claimed TASK-5.',NULL,NULL,0);
INSERT INTO "activity" VALUES(21,1,'2027-01-01 06:27:38.322949','agent-5','reported','TASK-5','A run on TASK-5 ended as `failed`. Test 2 fails.',NULL,NULL,0);
INSERT INTO "activity" VALUES(22,1,'2027-01-01 06:27:38.578575','agent-5','claimed','TASK-5','agent-5 claimed TASK-5.',NULL,NULL,0);
INSERT INTO "activity" VALUES(23,1,'2027-01-01 06:27:38.705783','agent-5','reported','TASK-5','A run on TASK-5 ended as `failed`. Test 3 fails.',NULL,NULL,0);
INSERT INTO "activity" VALUES(24,1,'2027-01-01 06:27:38.765720','taskmend','held','TASK-5','TASK-5 is held for a person. 3 attempts in a row have failed. The last: Test 3 fails.',NULL,NULL,0);
INSERT INTO "activity" VALUES(25,1,'2027-01-01 06:27:38.939245','agent-6','claimed','TASK-6','agent-6 claimed TASK-6.',NULL,NULL,0);
INSERT INTO "activity" VALUES(26,1,'2027-01-01 06:27:39.215133','agent-6','reported','TASK-6','A run on TASK-6 ended as `failed`. Test 1 fails.',NULL,NULL,0);
INSERT INTO "activity" VALUES(27,1,'2027-01-01 06:27:39.436913','agent-6','claimed','TASK-6','agent-6 claimed TASK-6.',NULL,NULL,0);
INSERT INTO "activity" VALUES(28,1,'2027-01-01 06:27:39.679435','agent-6','reported','TASK-6','A run on TASK-6 ended as `failed`. Test 2 fails.',NULL,NULL,0);
INSERT INTO "activity" VALUES(29,1,'2027-01-01 06:27:39.990050','taskmend','held','TASK-7','TASK-7 is held for a person. The cart is going away.',NULL,NULL,0);
INSERT INTO "activity" VALUES(30,1,'2027-01-01 06:27:40.209933','agent-7','proposed','TASK-7','The cart is going away.','475177f204b2c3534db9',NULL,1);
INSERT INTO "activity" VALUES(31,1,'2027-01-01 06:27:40.355673','agent-8','claimed','TASK-8','agent-8 claimed TASK-8.',NULL,NULL,0);
INSERT INTO "activity" VALUES(32,1,'2027-01-01 06:27:40.546345','agent-8','reported','TASK-8','A run on TASK-8 ended as `blocked`. A person will lift this.',NULL,NULL,0);
INSERT INTO "activity" VALUES(33,1,'2027-01-01 06:27:40.615307','taskmend','held','TASK-8','TASK-8 is held for a person. A person will lift this.',NULL,NULL,0);
INSERT INTO "activity" VALUES(34,1,'2027-01-01 06:27:40.799056','Operator <operator@example.com>','lifted','TASK-8','It was held because: A person will lift this.',NULL,NULL,1);
INSERT INTO "activity" VALUES(35,1,'2027-01-01 06:27:41.095259','agent-9','claimed','TASK-9','agent-9 claimed TASK-9.',NULL,NULL,0);
INSERT INTO "activity" VALUES(36,1,'2027-01-01 06:27:41.431050','agent-9','reported','TASK-9','A run on TASK-9 ended as `blocked`. A commit will end this.',NULL,NULL,0);
INSERT INTO "activity" VALUES(37,1,'2027-01-01 06:27:41.471476','taskmend','held','TASK-9','TASK-9 is held for a person. A commit will end this.',NULL,NULL,0);
INSERT INTO "activity" VALUES(38,1,'2027-01-01 06:27:42.631666','taskmend','hold-ended','TASK-9','TASK-9 no longer is held: its text has changed.',NULL,NULL,0);
INSERT INTO "activity" VALUES(39,1,'2027-01-01 06:27:43.002693','agent-10','claimed','TASK-10','agent-10 claimed TASK-10.',NULL,NULL,0);
INSERT INTO "activity" VALUES(40,1,'2027-01-01 06:27:43.141637','agent-10','released','TASK-10','The claim of agent-10 on TASK-10 was released.',NULL,NULL,0);
INSERT INTO "activity" VALUES(41,1,'2027-01-01 06:27:43.277458','agent-11','claimed','TASK-11','agent-11 claimed TASK-11.',NULL,NULL,0);
INSERT INTO "activity" VALUES(42,1,'2027-01-01 06:27:44.258984','taskmend','expired','TASK-11','TASK-11 is free again. The claim of agent-11 expired, with no heartbeat and no report.',NULL,NULL,0);
INSERT INTO "activity" VALUES(43,1,'2027-01-01 06:27:45.002371','agent-12','claimed','TASK-12','agent-12 claimed TASK-12.',NULL,NULL,0);
INSERT INTO "activity" VALUES(44,1,'2027-01-01 06:27:45.274488','agent-12','released','TASK-12','The claim of agent-12 on TASK-12 was released.',NULL,NULL,0);
INSERT INTO "activity" VALUES(45,1,'2027-01-01 06:27:47.500593','Operator <operator@example.com>','approved','TASK-13','','e13ab169b7105666ecf2','3bd44ba40b1822c170aecf02046312d4ae21e8a3',1);
INSERT INTO "activity" VALUES(46,1,'2027-01-01 06:27:49.168799','Operator <operator@example.com>','approved','TASK-14','','45248e85dd7fbd4571a5','06fbecfaf45d2135e537d2da2e2740f0dbbd3184',1);
INSERT INTO "activity" VALUES(47,1,'2027-01-01 06:27:54.683296','Operator <operator@example.com>','submitted','TASK-18','','ae0b2bd2c86219e82220',NULL,1);
INSERT INTO "activity" VALUES(48,1,'2027-01-01 06:27:55.273903','an agent','proposed','TASK-20','','c97e10859e4a3dc3d870',NULL,1);
INSERT INTO "activity" VALUES(49,1,'2027-01-01 06:27:55.830714','taskmend','needs-person','TASK-20','an agent proposes: chore(tasks): set priority high for task-20 - Job-20',NULL,NULL,0);
INSERT INTO "activity" VALUES(50,1,'2027-01-01 06:27:57.354797','Operator <operator@example.com>','submitted','TASK-20','','c97e10859e4a3dc3d870',NULL,1);
INSERT INTO "activity" VALUES(51,1,'2027-01-01 06:27:57.826791','an agent','proposed','TASK-20','','9bad4878009654e7ba65',NULL,1);
INSERT INTO "activity" VALUES(52,1,'2027-01-01 06:27:58.815922','taskmend','needs-person','TASK-20','an agent proposes: chore(tasks): set labels for task-20 - Job-20',NULL,NULL,0);
INSERT INTO "activity" VALUES(53,1,'2027-01-01 06:28:00.190320','Operator <operator@example.com>','submitted','TASK-20','','9bad4878009654e7ba65',NULL,1);
INSERT INTO "activity" VALUES(54,1,'2027-01-01 06:28:00.812782','an agent','proposed','DRAFT-1','','3261783ca715c6123fad',NULL,1);
INSERT INTO "activity" VALUES(55,1,'2027-01-01 06:28:01.473418','taskmend','needs-person','DRAFT-1','an agent proposes: docs(backlog): promote DRAFT-1 to TASK-21',NULL,NULL,0);
INSERT INTO "activity" VALUES(56,1,'2027-01-01 06:28:02.679394','Operator <operator@example.com>','submitted','DRAFT-1','','3261783ca715c6123fad',NULL,1);
INSERT INTO "activity" VALUES(57,1,'2027-01-01 06:28:05.083036','Operator <operator@example.com>','submitted','TASK-19','','dc64a51213e51e7ef2f8',NULL,1);
INSERT INTO "activity" VALUES(58,1,'2027-01-01 06:28:06.735511','Operator <operator@example.com>','withdrew','TASK-19','','dc64a51213e51e7ef2f8',NULL,1);
INSERT INTO "activity" VALUES(59,1,'2027-01-01 06:28:07.481853','taskmend','needs-person','TASK-19','TASK-19 needs a person. `src/price.py` has moved to `lib/price.py`.',NULL,NULL,0);
INSERT INTO "alembic_version" VALUES('0010');
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-15',4);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-16',5);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-17',6);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-3',NULL);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-4',NULL);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-5',NULL);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-7',NULL);
INSERT INTO "alerts" VALUES(1,'needs-person','TASK-19',59);
INSERT INTO "attempts" VALUES(1,1,'TASK-2','a2f14469a284c06ae390','2027-01-01 06:27:36.456651','success','Its work is in pull request #42.',0);
INSERT INTO "attempts" VALUES(2,1,'TASK-3','4ca20614d0338e4eb7b7','2027-01-01 06:27:36.860187','blocked','The bank''s test key has expired.',0);
INSERT INTO "attempts" VALUES(3,1,'TASK-4','69200e4f6b57268ba15c','2027-01-01 06:27:37.455115','needs-definition','Which calls?',0);
INSERT INTO "attempts" VALUES(4,1,'TASK-5','0e70cc78db31be0ba5cd','2027-01-01 06:27:37.958396','failed','Test 1 fails.',0);
INSERT INTO "attempts" VALUES(5,1,'TASK-5','b82e4aac39ffc58babae','2027-01-01 06:27:38.356818','failed','Test 2 fails.',0);
INSERT INTO "attempts" VALUES(6,1,'TASK-5','0ce77f4832d05e566fe9','2027-01-01 06:27:38.727567','failed','Test 3 fails.',0);
INSERT INTO "attempts" VALUES(7,1,'TASK-6','3b5bcf7861f270f865f1','2027-01-01 06:27:39.251951','failed','Test 1 fails.',1);
INSERT INTO "attempts" VALUES(8,1,'TASK-6','8f61b7ea1e66e01c78e7','2027-01-01 06:27:39.716897','failed','Test 2 fails.',1);
INSERT INTO "attempts" VALUES(9,1,'TASK-7',NULL,'2027-01-01 06:27:39.954369','flagged','The cart is going away.',0);
INSERT INTO "attempts" VALUES(10,1,'TASK-8','521084fe4f351ed595ee','2027-01-01 06:27:40.571531','blocked','A person will lift this.',0);
INSERT INTO "attempts" VALUES(11,1,'TASK-9','bbbeb08a8c4dc5ab2e8e','2027-01-01 06:27:41.442918','blocked','A commit will end this.',0);
INSERT INTO "attempts" VALUES(12,1,'TASK-11','b23759f704e71292679d','2027-01-01 06:27:44.284198','expired','The claim of agent-11 expired, with no heartbeat and no report.',1);
INSERT INTO "backlog_items" VALUES(1,1,'backlog/drafts/draft-1 - Gift-cards.md','a6fbdfc28f8ee395c494659ed931d4c3c93a04cc','DRAFT-1','draft-1 - Gift-cards','Gift cards','untriaged','','2026-01-02','',1,'[]',0,NULL,NULL);
INSERT INTO "batch_members" VALUES('e13ab169b7105666ecf2','2ff3c23a52ae33e4',0);
INSERT INTO "batch_members" VALUES('45248e85dd7fbd4571a5','2ff3c23a52ae33e4',1);
INSERT INTO "batch_members" VALUES('0460703d1080450c1ef5','72d678e763480a97',0);
INSERT INTO "batch_members" VALUES('d8e8f4a7b9c523c09baf','72d678e763480a97',1);
INSERT INTO "claims" VALUES(1,'6dcd2f7074f0ea8f457c',1,'TASK-1','agent-1',NULL,'2027-01-01 06:27:35.319033',3600,'2027-01-01 07:27:35.319033',NULL,1);
INSERT INTO "claims" VALUES(2,'a2f14469a284c06ae390',1,'TASK-2','agent-2',NULL,'2027-01-01 06:27:36.064415',3600,'2027-01-01 07:27:36.064415','2027-01-01 06:27:36.517834',1);
INSERT INTO "claims" VALUES(3,'4ca20614d0338e4eb7b7',1,'TASK-3','agent-3',NULL,'2027-01-01 06:27:36.607263',3600,'2027-01-01 07:27:36.607263','2027-01-01 06:27:36.936600',1);
INSERT INTO "claims" VALUES(4,'69200e4f6b57268ba15c',1,'TASK-4','agent-4',NULL,'2027-01-01 06:27:37.049007',3600,'2027-01-01 07:27:37.049007','2027-01-01 06:27:37.507349',1);
INSERT INTO "claims" VALUES(5,'0e70cc78db31be0ba5cd',1,'TASK-5','agent-5',NULL,'2027-01-01 06:27:37.633844',3600,'2027-01-01 07:27:37.633844','2027-01-01 06:27:37.982298',1);
INSERT INTO "claims" VALUES(6,'b82e4aac39ffc58babae',1,'TASK-5','agent-5',NULL,'2027-01-01 06:27:38.105146',3600,'2027-01-01 07:27:38.105146','2027-01-01 06:27:38.358133',1);
INSERT INTO "claims" VALUES(7,'0ce77f4832d05e566fe9',1,'TASK-5','agent-5',NULL,'2027-01-01 06:27:38.517562',3600,'2027-01-01 07:27:38.517562','2027-01-01 06:27:38.767107',1);
INSERT INTO "claims" VALUES(8,'3b5bcf7861f270f865f1',1,'TASK-6','agent-6',NULL,'2027-01-01 06:27:38.873444',3600,'2027-01-01 07:27:38.873444','2027-01-01 06:27:39.253537',1);
INSERT INTO "claims" VALUES(9,'8f61b7ea1e66e01c78e7',1,'TASK-6','agent-6',NULL,'2027-01-01 06:27:39.359615',3600,'2027-01-01 07:27:39.359615','2027-01-01 06:27:39.718120',1);
INSERT INTO "claims" VALUES(10,'521084fe4f351ed595ee',1,'TASK-8','agent-8',NULL,'2027-01-01 06:27:40.293575',3600,'2027-01-01 07:27:40.293575','2027-01-01 06:27:40.633770',1);
INSERT INTO "claims" VALUES(11,'bbbeb08a8c4dc5ab2e8e',1,'TASK-9','agent-9',NULL,'2027-01-01 06:27:40.956757',3600,'2027-01-01 07:27:40.956757','2027-01-01 06:27:41.486096',1);
INSERT INTO "claims" VALUES(12,'e69e0de2dde01d96540f',1,'TASK-10','agent-10',NULL,'2027-01-01 06:27:42.890137',3600,'2027-01-01 07:27:42.890137','2027-01-01 06:27:43.118700',1);
INSERT INTO "claims" VALUES(13,'b23759f704e71292679d',1,'TASK-11','agent-11',NULL,'2027-01-01 06:27:43.233170',1,'2027-01-01 06:27:44.233170','2027-01-01 06:27:44.233170',1);
INSERT INTO "claims" VALUES(14,'04e756b1c2b4c78e096f',1,'TASK-12','agent-12',NULL,'2027-01-01 06:27:44.869737',3600,'2027-01-01 07:27:44.869737','2027-01-01 06:27:45.273078',1);
INSERT INTO "commits" VALUES(1,'ece38d6c2bf19b877acc5ca05de58cc51e63132c','{"parents": [], "timestamp": 1798784836, "author": "Operator", "message": "Start the shop\n", "changes": [{"old": null, "new": "backlog/config.yml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1add991dd2e31f7f7478b2ff01df05064b1a3b36", "likeness": 0}, {"old": null, "new": "old/fax.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "8c1fc5370c8563ddaa818fd2e1ee11e2166c540b", "likeness": 0}, {"old": null, "new": "old/mail.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "3ff5c68b1e31cd5d4dff2fb49ba7bea78d463df3", "likeness": 0}, {"old": null, "new": "src/cart.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "55357af22d02edbbb48e613d9575bc55d2e26eab", "likeness": 0}, {"old": null, "new": "src/price.py", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "379807625d2c8cffd02fcd1baca8a13d035f0963", "likeness": 0}]}');
INSERT INTO "commits" VALUES(1,'1794c8a29235da06c8ac2019fe1d2f558ab51e6e','{"parents": ["ece38d6c2bf19b877acc5ca05de58cc51e63132c"], "timestamp": 1798784837, "author": "Operator", "message": "Plan the work\n", "changes": [{"old": null, "new": "backlog/drafts/draft-1 - Gift-cards.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "a6fbdfc28f8ee395c494659ed931d4c3c93a04cc", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-1 - Job-1.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "9508e5c8e271f9d18c9c26bca6357faec39af5cb", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-10 - Job-10.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "37b464c5810ca9788d8c20127b844a779a7448f2", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-11 - Job-11.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "0a7fa5ee374a7b9e941d5c9fcc5761c05fa6bec2", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-12 - Job-12.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "b47b8d6a2164575ef67e10feac2af216685a6f52", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-13 - Job-13.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "1708ef2a24e6eb92c7e4bb8a94d2af234fe57d33", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-14 - Job-14.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "9d470e60049cc0f6aacdec4f476238b2c5f4fdae", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-15 - Job-15.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "36a39609ece0783b2f5023b0678a5533cc88a3df", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-16 - Job-16.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "4975a7a8196fb015c63139b1cd63375aed535942", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-17 - Job-17.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "73db5c8f14a70f95fc6bf60b63b05f864f0c2e85", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-18 - Job-18.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "7470bc515313ba9df2074537d38c07457b756e24", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-19 - Job-19.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "5d47e59282890a38026b3dff6675c1c8a0249b70", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-2 - Job-2.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "e319c952dfdf57c729610debc7e877d15418e9cb", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-20 - Job-20.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "86d1ef368b2afd0aab64e9c627b578df0afcffea", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-3 - Job-3.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "9e7de57ff84f0b785237ea077b3fcccc33794271", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-4 - Job-4.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "616d5005cdf2eb622b304f21e4139838f67cb68e", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-5 - Job-5.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "97f237385878e2bae63934a34a0506a3698c38ab", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-6 - Job-6.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "520d917c52a1c422a588ceacef5d342bc0a50a6d", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-7 - Job-7.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "df5f37e009d7c35f999f8ddf3e3e910939928e58", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-8 - Job-8.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "10f4f35e9d939e20c3dcbdd7acc43221805ce66f", "likeness": 0}, {"old": null, "new": "backlog/tasks/task-9 - Job-9.md", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "93c615e41e16ca192d98e8d95690a39a4dd1a7f6", "likeness": 0}]}');
INSERT INTO "commits" VALUES(1,'20d9b8abd4bd408600a56348dae480b5605386a5','{"parents": ["1794c8a29235da06c8ac2019fe1d2f558ab51e6e"], "timestamp": 1798784837, "author": "Operator", "message": "Drop mail and fax\n", "changes": [{"old": "old/fax.py", "new": null, "old_blob": "8c1fc5370c8563ddaa818fd2e1ee11e2166c540b", "new_blob": "0000000000000000000000000000000000000000", "likeness": 0}, {"old": "old/mail.py", "new": null, "old_blob": "3ff5c68b1e31cd5d4dff2fb49ba7bea78d463df3", "new_blob": "0000000000000000000000000000000000000000", "likeness": 0}]}');
INSERT INTO "commits" VALUES(1,'23c94b928747d0d6cdce45308b77671e0d16cb13','{"parents": ["20d9b8abd4bd408600a56348dae480b5605386a5"], "timestamp": 1798784837, "author": "Operator", "message": "Move prices\n", "changes": [{"old": "src/price.py", "new": "lib/price.py", "old_blob": "379807625d2c8cffd02fcd1baca8a13d035f0963", "new_blob": "379807625d2c8cffd02fcd1baca8a13d035f0963", "likeness": 100}]}');
INSERT INTO "commits" VALUES(1,'945f9c2ef4ff3efe4e29fc2d4288a30519d2a254','{"parents": ["23c94b928747d0d6cdce45308b77671e0d16cb13"], "timestamp": 1798784861, "author": "Operator", "message": "Say what to log\n", "changes": [{"old": "backlog/tasks/task-9 - Job-9.md", "new": "backlog/tasks/task-9 - Job-9.md", "old_blob": "93c615e41e16ca192d98e8d95690a39a4dd1a7f6", "new_blob": "7da53de5f07394957101f44b7740371c365fb994", "likeness": 0}]}');
INSERT INTO "commits" VALUES(1,'3bd44ba40b1822c170aecf02046312d4ae21e8a3','{"parents": ["945f9c2ef4ff3efe4e29fc2d4288a30519d2a254"], "timestamp": 1798784866, "author": "Operator", "message": "chore(tasks): resolve deleted-path for task-13 - Job-13\n\n- `old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`.\n\nTaskmend-Proposal: e13ab169b7105666ecf2\nTaskmend-Kind: decision\nTaskmend-Answers: TASK-13 5bdd9d1ee77a407a=cite:src/cart.py\nTaskmend-Approved-By: Operator <operator@example.com>\n", "changes": [{"old": "backlog/tasks/task-13 - Job-13.md", "new": "backlog/tasks/task-13 - Job-13.md", "old_blob": "1708ef2a24e6eb92c7e4bb8a94d2af234fe57d33", "new_blob": "4bb7bd851fcef9ddc5a452fe7eaebb9852e13fb2", "likeness": 0}]}');
INSERT INTO "commits" VALUES(1,'06fbecfaf45d2135e537d2da2e2740f0dbbd3184','{"parents": ["3bd44ba40b1822c170aecf02046312d4ae21e8a3"], "timestamp": 1798784868, "author": "Operator", "message": "chore(tasks): resolve deleted-path for task-14 - Job-14\n\n- `old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`.\n\nTaskmend-Proposal: 45248e85dd7fbd4571a5\nTaskmend-Kind: decision\nTaskmend-Answers: TASK-14 5bdd9d1ee77a407a=cite:src/cart.py\nTaskmend-Approved-By: Operator <operator@example.com>\n", "changes": [{"old": "backlog/tasks/task-14 - Job-14.md", "new": "backlog/tasks/task-14 - Job-14.md", "old_blob": "9d470e60049cc0f6aacdec4f476238b2c5f4fdae", "new_blob": "a6f3b7b5cfeb63b3e6292452443e1c1176cd9ec0", "likeness": 0}]}');
INSERT INTO "commits" VALUES(1,'fd390210f2b453fddcec041644d440ffdd843910','{"parents": ["06fbecfaf45d2135e537d2da2e2740f0dbbd3184"], "timestamp": 1798784869, "author": "Operator", "message": "Deliver by pull request\n", "changes": [{"old": null, "new": "taskmend.toml", "old_blob": "0000000000000000000000000000000000000000", "new_blob": "c98aa2f647689d179a143179d1ef07249e45a44f", "likeness": 0}]}');
INSERT INTO "delivery_branches" VALUES(1,'taskmend/2027-01-01-44319f','main','{"547c7facb7a9016085fd9e6f70ef80a34633d705": "ae0b2bd2c86219e82220", "93870e99ba29651f355f8e46c6ee804696878aa7": "c97e10859e4a3dc3d870", "e81972d3d0341c2afd598d5f5b203d1f6bc9a8cf": "9bad4878009654e7ba65", "d6a8d3bb8a77cb1640ddb9e46d8ce8b2e3e919d8": "3261783ca715c6123fad", "eed5382291dc6259d95305109a3914e35d3ca8c0": "dc64a51213e51e7ef2f8", "6c55d57d6a6c3d18317ab2b4a4b209c05406b505": "ae0b2bd2c86219e82220", "e842b201bf3ec2bd4c4d31d1c55dcc8e3c460a4b": "c97e10859e4a3dc3d870", "a314ff4f3ffd4538df2f8c2e22b2b91e063f3f88": "9bad4878009654e7ba65", "ff56d760347eff52339ab2dabc535d8e07a1b9c0": "3261783ca715c6123fad"}','["fd390210f2b453fddcec041644d440ffdd843910"]',1,'[]',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "holds" VALUES(1,1,'TASK-2','review','Its work is in pull request #42.','agent-2','9ddbbf60404ef6580c2e',42,'e319c952dfdf57c729610debc7e877d15418e9cb','e319c952dfdf57c729610debc7e877d15418e9cb',1,'2027-01-01 06:27:36.517491',NULL);
INSERT INTO "holds" VALUES(2,1,'TASK-3','blocked','The bank''s test key has expired.','agent-3','14dcfb48f4f3eb9004ff',NULL,'9e7de57ff84f0b785237ea077b3fcccc33794271','9e7de57ff84f0b785237ea077b3fcccc33794271',1,'2027-01-01 06:27:36.908357',NULL);
INSERT INTO "holds" VALUES(3,1,'TASK-4','needs-definition','Which calls?','agent-4','ad51e203fec7531721a5',NULL,'616d5005cdf2eb622b304f21e4139838f67cb68e','616d5005cdf2eb622b304f21e4139838f67cb68e',1,'2027-01-01 06:27:37.483541',NULL);
INSERT INTO "holds" VALUES(4,1,'TASK-5','attempts','3 attempts in a row have failed. The last: Test 3 fails.','agent-5','baf1fb561928a22bc372',NULL,'97f237385878e2bae63934a34a0506a3698c38ab','97f237385878e2bae63934a34a0506a3698c38ab',1,'2027-01-01 06:27:38.765137',NULL);
INSERT INTO "holds" VALUES(5,1,'TASK-7','flagged','The cart is going away.','agent-7',NULL,NULL,'df5f37e009d7c35f999f8ddf3e3e910939928e58','df5f37e009d7c35f999f8ddf3e3e910939928e58',1,'2027-01-01 06:27:39.989526',NULL);
INSERT INTO "holds" VALUES(6,1,'TASK-8','blocked','A person will lift this.','agent-8','74ee077a656957598501',NULL,'10f4f35e9d939e20c3dcbdd7acc43221805ce66f','10f4f35e9d939e20c3dcbdd7acc43221805ce66f',1,'2027-01-01 06:27:40.614719','2027-01-01 06:27:40.797931');
INSERT INTO "holds" VALUES(7,1,'TASK-9','blocked','A commit will end this.','agent-9','b3ad29b696efca6a9621',NULL,'93c615e41e16ca192d98e8d95690a39a4dd1a7f6','93c615e41e16ca192d98e8d95690a39a4dd1a7f6',1,'2027-01-01 06:27:41.470851','2027-01-01 06:27:42.630772');
INSERT INTO "notices" VALUES(4,1,'triage/task-15%20-%20Job-15');
INSERT INTO "notices" VALUES(5,1,'triage/task-16%20-%20Job-16');
INSERT INTO "notices" VALUES(6,1,'triage/task-17%20-%20Job-17');
INSERT INTO "notices" VALUES(14,1,'triage/TASK-3');
INSERT INTO "notices" VALUES(17,1,'triage/TASK-4');
INSERT INTO "notices" VALUES(24,1,'triage/TASK-5');
INSERT INTO "notices" VALUES(29,1,'triage/TASK-7');
INSERT INTO "notices" VALUES(33,1,'triage/TASK-8');
INSERT INTO "notices" VALUES(37,1,'triage/TASK-9');
INSERT INTO "notices" VALUES(59,1,'triage/task-19%20-%20Job-19');
INSERT INTO "projects" VALUES(1,'shop','<folder>/shop','shop','main','fd390210f2b453fddcec041644d440ffdd843910','69bce16a83ab08ca','b21365e1127663cf:104ef1f91a02390d',86,NULL,'[]','[]',1,1,'2027-01-01 06:28:03.797885',NULL,3,3,20,0);
INSERT INTO "proposals" VALUES(1,'475177f204b2c3534db9',1,'flag','pending','TASK-7','backlog/tasks/task-7 - Job-7.md','chore(tasks): send task-7 - Job-7 to needs-definition','diff --git a/backlog/tasks/task-7 - Job-7.md b/backlog/tasks/task-7 - Job-7.md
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
 
','[]','1 gap remains.','{"recipe": "Flag", "path": "backlog/tasks/task-7 - Job-7.md", "note": "The cart is going away."}','[["backlog/tasks/task-7 - Job-7.md", "df5f37e009d7c35f999f8ddf3e3e910939928e58"]]','[]','[]','[{"class": "recorded-gap", "blocking": true, "line": 12, "message": "It is flagged as needing definition, but no check finds a fault.", "fix": null, "suggestion": "Rewrite the task, or accept it as defined.", "evidence": []}]',1,'agent-7','The cart is going away.','2027-01-01 06:27:40.121447',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "proposals" VALUES(2,'e13ab169b7105666ecf2',1,'decision','committed','TASK-13','backlog/tasks/task-13 - Job-13.md','chore(tasks): resolve deleted-path for task-13 - Job-13','diff --git a/backlog/tasks/task-13 - Job-13.md b/backlog/tasks/task-13 - Job-13.md
--- a/backlog/tasks/task-13 - Job-13.md	
+++ b/backlog/tasks/task-13 - Job-13.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/mail.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
','["`old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`."]','Ready after this.','{"recipe": "Mend", "path": "backlog/tasks/task-13 - Job-13.md", "choices": {"9824685bc43b1ceb": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}','[["backlog/tasks/task-13 - Job-13.md", "1708ef2a24e6eb92c7e4bb8a94d2af234fe57d33"]]','["deleted-path"]','[]','[]',0,NULL,NULL,'2027-01-01 06:27:46.093755','Operator <operator@example.com>','2027-01-01 06:27:46.578280',NULL,0,'3bd44ba40b1822c170aecf02046312d4ae21e8a3',NULL,'null',NULL,NULL,NULL,NULL);
INSERT INTO "proposals" VALUES(3,'45248e85dd7fbd4571a5',1,'decision','committed','TASK-14','backlog/tasks/task-14 - Job-14.md','chore(tasks): resolve deleted-path for task-14 - Job-14','diff --git a/backlog/tasks/task-14 - Job-14.md b/backlog/tasks/task-14 - Job-14.md
--- a/backlog/tasks/task-14 - Job-14.md	
+++ b/backlog/tasks/task-14 - Job-14.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/mail.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
','["`old/mail.py` was deleted on 2027-01-01. Cite `src/cart.py`."]','Ready after this.','{"recipe": "Mend", "path": "backlog/tasks/task-14 - Job-14.md", "choices": {"9824685bc43b1ceb": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}','[["backlog/tasks/task-14 - Job-14.md", "9d470e60049cc0f6aacdec4f476238b2c5f4fdae"]]','["deleted-path"]','[]','[]',0,NULL,NULL,'2027-01-01 06:27:46.157887','Operator <operator@example.com>','2027-01-01 06:27:48.286681',NULL,0,'06fbecfaf45d2135e537d2da2e2740f0dbbd3184',NULL,'null',NULL,NULL,NULL,NULL);
INSERT INTO "proposals" VALUES(4,'0460703d1080450c1ef5',1,'decision','pending','TASK-16','backlog/tasks/task-16 - Job-16.md','chore(tasks): resolve deleted-path for task-16 - Job-16','diff --git a/backlog/tasks/task-16 - Job-16.md b/backlog/tasks/task-16 - Job-16.md
--- a/backlog/tasks/task-16 - Job-16.md	
+++ b/backlog/tasks/task-16 - Job-16.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/fax.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
','["`old/fax.py` was deleted on 2027-01-01. Cite `src/cart.py`."]','Ready after this.','{"recipe": "Mend", "path": "backlog/tasks/task-16 - Job-16.md", "choices": {"4f7ec672a3bf6b17": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}','[["backlog/tasks/task-16 - Job-16.md", "4975a7a8196fb015c63139b1cd63375aed535942"]]','["deleted-path"]','[]','[]',0,NULL,NULL,'2027-01-01 06:27:51.566083',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "proposals" VALUES(5,'d8e8f4a7b9c523c09baf',1,'decision','pending','TASK-17','backlog/tasks/task-17 - Job-17.md','chore(tasks): resolve deleted-path for task-17 - Job-17','diff --git a/backlog/tasks/task-17 - Job-17.md b/backlog/tasks/task-17 - Job-17.md
--- a/backlog/tasks/task-17 - Job-17.md	
+++ b/backlog/tasks/task-17 - Job-17.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `old/fax.py`.
+Log each call in `src/cart.py`.
 
 ## Acceptance Criteria
 
','["`old/fax.py` was deleted on 2027-01-01. Cite `src/cart.py`."]','Ready after this.','{"recipe": "Mend", "path": "backlog/tasks/task-17 - Job-17.md", "choices": {"4f7ec672a3bf6b17": "cite:src/cart.py"}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}','[["backlog/tasks/task-17 - Job-17.md", "73db5c8f14a70f95fc6bf60b63b05f864f0c2e85"]]','["deleted-path"]','[]','[]',0,NULL,NULL,'2027-01-01 06:27:51.673891',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "proposals" VALUES(6,'ae0b2bd2c86219e82220',1,'fix','submitted','TASK-18','backlog/tasks/task-18 - Job-18.md','chore(tasks): auto-fix renamed-path for task-18 - Job-18','diff --git a/backlog/tasks/task-18 - Job-18.md b/backlog/tasks/task-18 - Job-18.md
--- a/backlog/tasks/task-18 - Job-18.md	
+++ b/backlog/tasks/task-18 - Job-18.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `src/price.py`.
+Log each call in `lib/price.py`.
 
 ## Acceptance Criteria
 
','["`src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`."]','Ready after this.','{"recipe": "Mend", "path": "backlog/tasks/task-18 - Job-18.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}','[["backlog/tasks/task-18 - Job-18.md", "7470bc515313ba9df2074537d38c07457b756e24"]]','["renamed-path"]','["dca0d086e7a194a9"]','[]',0,NULL,NULL,'2027-01-01 06:27:52.085365','Operator <operator@example.com>','2027-01-01 06:27:52.459326',NULL,0,NULL,NULL,'null',NULL,NULL,'taskmend/2027-01-01-44319f',NULL);
INSERT INTO "proposals" VALUES(7,'c97e10859e4a3dc3d870',1,'amend','submitted','TASK-20','backlog/tasks/task-20 - Job-20.md','chore(tasks): set priority high for task-20 - Job-20','diff --git a/backlog/tasks/task-20 - Job-20.md b/backlog/tasks/task-20 - Job-20.md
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
','[]','Ready after this.','{"recipe": "Amend", "path": "backlog/tasks/task-20 - Job-20.md", "status": null, "impact": "high", "complexity": null, "tags": null, "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}','[["backlog/tasks/task-20 - Job-20.md", "86d1ef368b2afd0aab64e9c627b578df0afcffea"]]','[]','[]','[]',1,'an agent','','2027-01-01 06:27:55.211665','Operator <operator@example.com>','2027-01-01 06:27:56.185584',NULL,0,NULL,NULL,'null',NULL,NULL,'taskmend/2027-01-01-44319f',NULL);
INSERT INTO "proposals" VALUES(8,'9bad4878009654e7ba65',1,'amend','submitted','TASK-20','backlog/tasks/task-20 - Job-20.md','chore(tasks): set labels for task-20 - Job-20','diff --git a/backlog/tasks/task-20 - Job-20.md b/backlog/tasks/task-20 - Job-20.md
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
','[]','Ready after this.','{"recipe": "Amend", "path": "backlog/tasks/task-20 - Job-20.md", "status": null, "impact": null, "complexity": null, "tags": ["checkout"], "add_tags": [], "remove_tags": [], "note": "", "day": "2027-01-01"}','[["backlog/tasks/task-20 - Job-20.md", "b713302720ab09e7ab4d48ee084feb7ac92b8beb"]]','[]','[]','[]',1,'an agent','','2027-01-01 06:27:57.793902','Operator <operator@example.com>','2027-01-01 06:27:58.839906',NULL,0,NULL,NULL,'null',NULL,NULL,'taskmend/2027-01-01-44319f',NULL);
INSERT INTO "proposals" VALUES(9,'3261783ca715c6123fad',1,'backlog','submitted','DRAFT-1','backlog/drafts/draft-1 - Gift-cards.md','docs(backlog): promote DRAFT-1 to TASK-21','diff --git a/backlog/drafts/draft-1 - Gift-cards.md b/backlog/drafts/draft-1 - Gift-cards.md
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
','[]','DRAFT-1 becomes TASK-21, in `To Do`.','{"recipe": "Settle", "path": "backlog/drafts/draft-1 - Gift-cards.md", "decision": "promote", "day": "2027-01-01", "target": "", "new_id": "TASK-21", "task_version": 1, "item_version": 1}','[["backlog/drafts/draft-1 - Gift-cards.md", "a6fbdfc28f8ee395c494659ed931d4c3c93a04cc"], ["backlog/tasks/task-21 - Gift-cards.md", null]]','[]','[]','[]',1,'an agent','','2027-01-01 06:28:00.791825','Operator <operator@example.com>','2027-01-01 06:28:01.514958',NULL,0,NULL,NULL,'null',NULL,NULL,'taskmend/2027-01-01-44319f',NULL);
INSERT INTO "proposals" VALUES(10,'dc64a51213e51e7ef2f8',1,'fix','pending','TASK-19','backlog/tasks/task-19 - Job-19.md','chore(tasks): auto-fix renamed-path for task-19 - Job-19','diff --git a/backlog/tasks/task-19 - Job-19.md b/backlog/tasks/task-19 - Job-19.md
--- a/backlog/tasks/task-19 - Job-19.md	
+++ b/backlog/tasks/task-19 - Job-19.md	
@@ -11,7 +11,7 @@
 
 ## Description
 
-Log each call in `src/price.py`.
+Log each call in `lib/price.py`.
 
 ## Acceptance Criteria
 
','["`src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`."]','Ready after this.','{"recipe": "Mend", "path": "backlog/tasks/task-19 - Job-19.md", "choices": {}, "values": {}, "retarget": null, "reviewed_on": null, "reviewed": [], "accept": false}','[["backlog/tasks/task-19 - Job-19.md", "5d47e59282890a38026b3dff6675c1c8a0249b70"]]','["renamed-path"]','["dca0d086e7a194a9"]','[]',0,NULL,NULL,'2027-01-01 06:28:03.259212',NULL,NULL,NULL,0,NULL,NULL,'null',NULL,NULL,NULL,NULL);
INSERT INTO "runs" VALUES(1,'9ddbbf60404ef6580c2e',1,'TASK-2','agent','','{"outcome": "success", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": null, "pull_request": 42, "task": null}','2027-01-01 06:27:36.533701',NULL,'night-2','a2f14469a284c06ae390');
INSERT INTO "runs" VALUES(2,'14dcfb48f4f3eb9004ff',1,'TASK-3','agent','','{"outcome": "blocked", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "The bank''s test key has expired.", "pull_request": null, "task": null}','2027-01-01 06:27:36.941366',NULL,NULL,'4ca20614d0338e4eb7b7');
INSERT INTO "runs" VALUES(3,'ad51e203fec7531721a5',1,'TASK-4','agent','','{"outcome": "needs-definition", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Which calls?", "pull_request": null, "task": null}','2027-01-01 06:27:37.523014',NULL,NULL,'69200e4f6b57268ba15c');
INSERT INTO "runs" VALUES(4,'4d927fc73d0e7fc15da4',1,'TASK-5','agent','','{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 1 fails.", "pull_request": null, "task": null}','2027-01-01 06:27:37.983460',NULL,NULL,'0e70cc78db31be0ba5cd');
INSERT INTO "runs" VALUES(5,'2de8c97cfda500248dbd',1,'TASK-5','agent','','{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 2 fails.", "pull_request": null, "task": null}','2027-01-01 06:27:38.358798',NULL,NULL,'b82e4aac39ffc58babae');
INSERT INTO "runs" VALUES(6,'baf1fb561928a22bc372',1,'TASK-5','agent','','{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 3 fails.", "pull_request": null, "task": null}','2027-01-01 06:27:38.788375',NULL,NULL,'0ce77f4832d05e566fe9');
INSERT INTO "runs" VALUES(7,'278e82f697e5a449dab8',1,'TASK-6','agent','','{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 1 fails.", "pull_request": null, "task": null}','2027-01-01 06:27:39.271553',NULL,NULL,'3b5bcf7861f270f865f1');
INSERT INTO "runs" VALUES(8,'a4400f7623d0f3803d91',1,'TASK-6','agent','','{"outcome": "failed", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "Test 2 fails.", "pull_request": null, "task": null}','2027-01-01 06:27:39.719060',NULL,NULL,'8f61b7ea1e66e01c78e7');
INSERT INTO "runs" VALUES(9,'74ee077a656957598501',1,'TASK-8','agent','','{"outcome": "blocked", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "A person will lift this.", "pull_request": null, "task": null}','2027-01-01 06:27:40.634779',NULL,NULL,'521084fe4f351ed595ee');
INSERT INTO "runs" VALUES(10,'b3ad29b696efca6a9621',1,'TASK-9','agent','','{"outcome": "blocked", "problems": [], "unverified": ["The outcome, which was stated and not read from the run''s output."], "marker": null, "cause": "A commit will end this.", "pull_request": null, "task": null}','2027-01-01 06:27:41.486968',NULL,NULL,'bbbeb08a8c4dc5ab2e8e');
INSERT INTO "safe_fixes" VALUES(10,'dca0d086e7a194a9');
INSERT INTO "safe_fixes" VALUES(11,'dca0d086e7a194a9');
INSERT INTO "stays" VALUES(1,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(2,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(3,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(4,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(7,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(8,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(9,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(10,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(11,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(12,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(13,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(14,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(15,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(16,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(17,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(18,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(19,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(20,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(21,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "stays" VALUES(22,0,'To Do','1794c8a29235da06c8ac2019fe1d2f558ab51e6e',1798784837,NULL);
INSERT INTO "submissions" VALUES(1,'ae0b2bd2c86219e82220','fd390210f2b453fddcec041644d440ffdd843910','c46ea2efb2ee232c','Operator <operator@example.com>','chore(tasks): auto-fix renamed-path for task-18 - Job-18

- `src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`.

Taskmend-Proposal: ae0b2bd2c86219e82220
Taskmend-Kind: fix
Taskmend-Approved-By: Operator <operator@example.com>
',1,'taskmend/2027-01-01-44319f');
INSERT INTO "submissions" VALUES(2,'c97e10859e4a3dc3d870','fd390210f2b453fddcec041644d440ffdd843910','c46ea2efb2ee232c','Operator <operator@example.com>','chore(tasks): set priority high for task-20 - Job-20

Taskmend-Proposal: c97e10859e4a3dc3d870
Taskmend-Kind: amend
Taskmend-Proposed-By: an agent
Taskmend-Approved-By: Operator <operator@example.com>
',1,'taskmend/2027-01-01-44319f');
INSERT INTO "submissions" VALUES(3,'9bad4878009654e7ba65','fd390210f2b453fddcec041644d440ffdd843910','c46ea2efb2ee232c','Operator <operator@example.com>','chore(tasks): set labels for task-20 - Job-20

Taskmend-Proposal: 9bad4878009654e7ba65
Taskmend-Kind: amend
Taskmend-Proposed-By: an agent
Taskmend-Approved-By: Operator <operator@example.com>
',1,'taskmend/2027-01-01-44319f');
INSERT INTO "submissions" VALUES(4,'3261783ca715c6123fad','fd390210f2b453fddcec041644d440ffdd843910','c46ea2efb2ee232c','Operator <operator@example.com>','docs(backlog): promote DRAFT-1 to TASK-21

Taskmend-Proposal: 3261783ca715c6123fad
Taskmend-Kind: backlog
Taskmend-Proposed-By: an agent
Taskmend-Approved-By: Operator <operator@example.com>
',1,'taskmend/2027-01-01-44319f');
INSERT INTO "submissions" VALUES(5,'dc64a51213e51e7ef2f8','fd390210f2b453fddcec041644d440ffdd843910','c46ea2efb2ee232c','Operator <operator@example.com>','chore(tasks): auto-fix renamed-path for task-19 - Job-19

- `src/price.py` has moved to `lib/price.py`. Cite `lib/price.py`.

Taskmend-Proposal: dc64a51213e51e7ef2f8
Taskmend-Kind: fix
Taskmend-Approved-By: Operator <operator@example.com>
',1,NULL);
INSERT INTO "submitted_files" VALUES(1,'backlog/tasks/task-18 - Job-18.md','7470bc515313ba9df2074537d38c07457b756e24','da85f2cd30ac0aa9a8fbe4a0f3509d4f27aed762',X'2D2D2D0A69643A205441534B2D31380A7469746C653A204A6F622031380A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F70726963652E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A',X'2D2D2D0A69643A205441534B2D31380A7469746C653A204A6F622031380A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20606C69622F70726963652E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A');
INSERT INTO "submitted_files" VALUES(2,'backlog/tasks/task-20 - Job-20.md','86d1ef368b2afd0aab64e9c627b578df0afcffea','b713302720ab09e7ab4d48ee084feb7ac92b8beb',X'2D2D2D0A69643A205441534B2D32300A7469746C653A204A6F622032300A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F636172742E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A',X'2D2D2D0A69643A205441534B2D32300A7469746C653A204A6F622032300A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A20686967680A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F636172742E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A');
INSERT INTO "submitted_files" VALUES(3,'backlog/tasks/task-20 - Job-20.md','b713302720ab09e7ab4d48ee084feb7ac92b8beb','2c695420ccf7c123626b913538f7b83f2193221a',X'2D2D2D0A69643A205441534B2D32300A7469746C653A204A6F622032300A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A20686967680A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F636172742E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A',X'2D2D2D0A69643A205441534B2D32300A7469746C653A204A6F622032300A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A0A2D20636865636B6F75740A646570656E64656E636965733A205B5D0A7072696F726974793A20686967680A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F636172742E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A');
INSERT INTO "submitted_files" VALUES(4,'backlog/drafts/draft-1 - Gift-cards.md','a6fbdfc28f8ee395c494659ed931d4c3c93a04cc',NULL,X'2D2D2D0A69643A2044524146542D310A7469746C653A20476966742063617264730A7374617475733A2044726166740A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F636172742E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A',NULL);
INSERT INTO "submitted_files" VALUES(4,'backlog/tasks/task-21 - Gift-cards.md',NULL,'9262b657f32990d2aad0b9f0b9d297b29ffdcf05',NULL,X'2D2D2D0A69643A205441534B2D32310A7469746C653A20476966742063617264730A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F636172742E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A');
INSERT INTO "submitted_files" VALUES(5,'backlog/tasks/task-19 - Job-19.md','5d47e59282890a38026b3dff6675c1c8a0249b70','60cde105870fb98d317b591c087aa60eafd786f4',X'2D2D2D0A69643A205441534B2D31390A7469746C653A204A6F622031390A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20607372632F70726963652E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A',X'2D2D2D0A69643A205441534B2D31390A7469746C653A204A6F622031390A7374617475733A20546F20446F0A61737369676E65653A205B5D0A637265617465645F646174653A2027323032362D30312D30322030393A3030270A6C6162656C733A205B5D0A646570656E64656E636965733A205B5D0A7072696F726974793A206D656469756D0A2D2D2D0A0A2323204465736372697074696F6E0A0A4C6F6720656163682063616C6C20696E20606C69622F70726963652E7079602E0A0A232320416363657074616E63652043726974657269610A0A2D205B205D20233120546865206C6F67206861732061206C696E650A');
INSERT INTO "tasks" VALUES(1,1,'backlog/tasks/task-1 - Job-1.md','9508e5c8e271f9d18c9c26bca6357faec39af5cb','TASK-1','task-1 - Job-1','Job 1','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-1 - Job-1.md", "id": "TASK-1", "basename": "task-1 - Job-1", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-1 - Job-1.md", "entry src/cart.py", "is_parent backlog/tasks/task-1 - Job-1.md", "tasks_named TASK-1", "versions backlog/tasks/task-1 - Job-1.md"]','43b25313205414a2',0,'[]','[]','TASK-000000000001');
INSERT INTO "tasks" VALUES(2,1,'backlog/tasks/task-10 - Job-10.md','37b464c5810ca9788d8c20127b844a779a7448f2','TASK-10','task-10 - Job-10','Job 10','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-10 - Job-10.md", "id": "TASK-10", "basename": "task-10 - Job-10", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-10 - Job-10.md", "entry src/cart.py", "is_parent backlog/tasks/task-10 - Job-10.md", "tasks_named TASK-10", "versions backlog/tasks/task-10 - Job-10.md"]','deb0c78b9c1b548e',0,'[]','[]','TASK-000000000010');
INSERT INTO "tasks" VALUES(3,1,'backlog/tasks/task-11 - Job-11.md','0a7fa5ee374a7b9e941d5c9fcc5761c05fa6bec2','TASK-11','task-11 - Job-11','Job 11','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-11 - Job-11.md", "id": "TASK-11", "basename": "task-11 - Job-11", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-11 - Job-11.md", "entry src/cart.py", "is_parent backlog/tasks/task-11 - Job-11.md", "tasks_named TASK-11", "versions backlog/tasks/task-11 - Job-11.md"]','dd11b712e9d9c91f',0,'[]','[]','TASK-000000000011');
INSERT INTO "tasks" VALUES(4,1,'backlog/tasks/task-12 - Job-12.md','b47b8d6a2164575ef67e10feac2af216685a6f52','TASK-12','task-12 - Job-12','Job 12','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-12 - Job-12.md", "id": "TASK-12", "basename": "task-12 - Job-12", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-12 - Job-12.md", "entry src/cart.py", "is_parent backlog/tasks/task-12 - Job-12.md", "tasks_named TASK-12", "versions backlog/tasks/task-12 - Job-12.md"]','7381a1b0e075b56d',0,'[]','[]','TASK-000000000012');
INSERT INTO "tasks" VALUES(7,1,'backlog/tasks/task-15 - Job-15.md','36a39609ece0783b2f5023b0678a5533cc88a3df','TASK-15','task-15 - Job-15','Job 15','To Do','ready',1,'judgement','queue','medium',1,'','','2026-01-02',0,0,1,0,0,'`old/mail.py` was deleted on 2027-01-01.','20d9b8abd4bd408600a56348dae480b5605386a5','old/mail.py','[]','
','[{"class": "deleted-path", "blocking": true, "line": 14, "message": "`old/mail.py` was deleted on 2027-01-01.", "fix": null, "suggestion": "Rewrite the sentence, or confirm that it is still right.", "evidence": ["Deleted `old/mail.py` in 20d9b8abd4, Drop mail and fax"]}]','{"path": "backlog/tasks/task-15 - Job-15.md", "id": "TASK-15", "basename": "task-15 - Job-15", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures old/mail.py", "blob backlog/tasks/task-15 - Job-15.md", "creators old/mail.py", "departures_under old/mail.py", "entry old/mail.py", "is_ignored old/mail.py", "is_parent backlog/tasks/task-15 - Job-15.md", "namesakes mail.py", "tasks_named TASK-15", "versions backlog/tasks/task-15 - Job-15.md"]','03168b2a07205609',0,'[]','[["5bdd9d1ee77a407a", true, "`old/mail.py` was deleted on 2027-01-01.", false]]','TASK-000000000015');
INSERT INTO "tasks" VALUES(8,1,'backlog/tasks/task-16 - Job-16.md','4975a7a8196fb015c63139b1cd63375aed535942','TASK-16','task-16 - Job-16','Job 16','To Do','ready',1,'judgement','queue','medium',1,'','','2026-01-02',0,0,1,0,0,'`old/fax.py` was deleted on 2027-01-01.','20d9b8abd4bd408600a56348dae480b5605386a5','old/fax.py','[]','
','[{"class": "deleted-path", "blocking": true, "line": 14, "message": "`old/fax.py` was deleted on 2027-01-01.", "fix": null, "suggestion": "Rewrite the sentence, or confirm that it is still right.", "evidence": ["Deleted `old/fax.py` in 20d9b8abd4, Drop mail and fax"]}]','{"path": "backlog/tasks/task-16 - Job-16.md", "id": "TASK-16", "basename": "task-16 - Job-16", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures old/fax.py", "blob backlog/tasks/task-16 - Job-16.md", "creators old/fax.py", "departures_under old/fax.py", "entry old/fax.py", "is_ignored old/fax.py", "is_parent backlog/tasks/task-16 - Job-16.md", "namesakes fax.py", "tasks_named TASK-16", "versions backlog/tasks/task-16 - Job-16.md"]','e05e538cc3fba8c0',0,'[]','[["9ce0912fcf46a243", true, "`old/fax.py` was deleted on 2027-01-01.", false]]','TASK-000000000016');
INSERT INTO "tasks" VALUES(9,1,'backlog/tasks/task-17 - Job-17.md','73db5c8f14a70f95fc6bf60b63b05f864f0c2e85','TASK-17','task-17 - Job-17','Job 17','To Do','ready',1,'judgement','queue','medium',1,'','','2026-01-02',0,0,1,0,0,'`old/fax.py` was deleted on 2027-01-01.','20d9b8abd4bd408600a56348dae480b5605386a5','old/fax.py','[]','
','[{"class": "deleted-path", "blocking": true, "line": 14, "message": "`old/fax.py` was deleted on 2027-01-01.", "fix": null, "suggestion": "Rewrite the sentence, or confirm that it is still right.", "evidence": ["Deleted `old/fax.py` in 20d9b8abd4, Drop mail and fax"]}]','{"path": "backlog/tasks/task-17 - Job-17.md", "id": "TASK-17", "basename": "task-17 - Job-17", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures old/fax.py", "blob backlog/tasks/task-17 - Job-17.md", "creators old/fax.py", "departures_under old/fax.py", "entry old/fax.py", "is_ignored old/fax.py", "is_parent backlog/tasks/task-17 - Job-17.md", "namesakes fax.py", "tasks_named TASK-17", "versions backlog/tasks/task-17 - Job-17.md"]','e9f6568f55fe2ad1',0,'[]','[["9ce0912fcf46a243", true, "`old/fax.py` was deleted on 2027-01-01.", false]]','TASK-000000000017');
INSERT INTO "tasks" VALUES(10,1,'backlog/tasks/task-18 - Job-18.md','7470bc515313ba9df2074537d38c07457b756e24','TASK-18','task-18 - Job-18','Job 18','To Do','ready',1,'mechanical','queue','medium',1,'','','2026-01-02',0,0,1,0,0,'`src/price.py` has moved to `lib/price.py`.','23c94b928747d0d6cdce45308b77671e0d16cb13','src/price.py','[]','
','[{"class": "renamed-path", "blocking": true, "line": 14, "message": "`src/price.py` has moved to `lib/price.py`.", "fix": "safe", "suggestion": "Cite `lib/price.py`.", "evidence": ["Moved `src/price.py` to `lib/price.py` (100% alike) in 23c94b9287, Move prices"]}]','{"path": "backlog/tasks/task-18 - Job-18.md", "id": "TASK-18", "basename": "task-18 - Job-18", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures lib/price.py", "arrivals_and_departures src/price.py", "blob backlog/tasks/task-18 - Job-18.md", "departures_under src/price.py", "entry lib/price.py", "entry src/price.py", "is_parent backlog/tasks/task-18 - Job-18.md", "landing 23c94b928747d0d6cdce45308b77671e0d16cb13", "tasks_named TASK-18", "versions backlog/tasks/task-18 - Job-18.md"]','e407e66621735961',0,'[]','[]','TASK-000000000018');
INSERT INTO "tasks" VALUES(11,1,'backlog/tasks/task-19 - Job-19.md','5d47e59282890a38026b3dff6675c1c8a0249b70','TASK-19','task-19 - Job-19','Job 19','To Do','ready',1,'mechanical','queue','medium',1,'','','2026-01-02',0,0,1,0,0,'`src/price.py` has moved to `lib/price.py`.','23c94b928747d0d6cdce45308b77671e0d16cb13','src/price.py','[]','
','[{"class": "renamed-path", "blocking": true, "line": 14, "message": "`src/price.py` has moved to `lib/price.py`.", "fix": "safe", "suggestion": "Cite `lib/price.py`.", "evidence": ["Moved `src/price.py` to `lib/price.py` (100% alike) in 23c94b9287, Move prices"]}]','{"path": "backlog/tasks/task-19 - Job-19.md", "id": "TASK-19", "basename": "task-19 - Job-19", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures lib/price.py", "arrivals_and_departures src/price.py", "blob backlog/tasks/task-19 - Job-19.md", "departures_under src/price.py", "entry lib/price.py", "entry src/price.py", "is_parent backlog/tasks/task-19 - Job-19.md", "landing 23c94b928747d0d6cdce45308b77671e0d16cb13", "tasks_named TASK-19", "versions backlog/tasks/task-19 - Job-19.md"]','6f19c3440f21f8ca',0,'[]','[]','TASK-000000000019');
INSERT INTO "tasks" VALUES(12,1,'backlog/tasks/task-2 - Job-2.md','e319c952dfdf57c729610debc7e877d15418e9cb','TASK-2','task-2 - Job-2','Job 2','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-2 - Job-2.md", "id": "TASK-2", "basename": "task-2 - Job-2", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-2 - Job-2.md", "entry src/cart.py", "is_parent backlog/tasks/task-2 - Job-2.md", "tasks_named TASK-2", "versions backlog/tasks/task-2 - Job-2.md"]','f0b06af37d6dd531',0,'[]','[]','TASK-000000000002');
INSERT INTO "tasks" VALUES(13,1,'backlog/tasks/task-20 - Job-20.md','86d1ef368b2afd0aab64e9c627b578df0afcffea','TASK-20','task-20 - Job-20','Job 20','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-20 - Job-20.md", "id": "TASK-20", "basename": "task-20 - Job-20", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-20 - Job-20.md", "entry src/cart.py", "is_parent backlog/tasks/task-20 - Job-20.md", "tasks_named TASK-20", "versions backlog/tasks/task-20 - Job-20.md"]','1b3f694e2b76749b',0,'[]','[]','TASK-000000000020');
INSERT INTO "tasks" VALUES(14,1,'backlog/tasks/task-3 - Job-3.md','9e7de57ff84f0b785237ea077b3fcccc33794271','TASK-3','task-3 - Job-3','Job 3','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-3 - Job-3.md", "id": "TASK-3", "basename": "task-3 - Job-3", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-3 - Job-3.md", "entry src/cart.py", "is_parent backlog/tasks/task-3 - Job-3.md", "tasks_named TASK-3", "versions backlog/tasks/task-3 - Job-3.md"]','e5cea5518f19719a',0,'[]','[]','TASK-000000000003');
INSERT INTO "tasks" VALUES(15,1,'backlog/tasks/task-4 - Job-4.md','616d5005cdf2eb622b304f21e4139838f67cb68e','TASK-4','task-4 - Job-4','Job 4','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-4 - Job-4.md", "id": "TASK-4", "basename": "task-4 - Job-4", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-4 - Job-4.md", "entry src/cart.py", "is_parent backlog/tasks/task-4 - Job-4.md", "tasks_named TASK-4", "versions backlog/tasks/task-4 - Job-4.md"]','dbdd03c149ae8314',0,'[]','[]','TASK-000000000004');
INSERT INTO "tasks" VALUES(16,1,'backlog/tasks/task-5 - Job-5.md','97f237385878e2bae63934a34a0506a3698c38ab','TASK-5','task-5 - Job-5','Job 5','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-5 - Job-5.md", "id": "TASK-5", "basename": "task-5 - Job-5", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-5 - Job-5.md", "entry src/cart.py", "is_parent backlog/tasks/task-5 - Job-5.md", "tasks_named TASK-5", "versions backlog/tasks/task-5 - Job-5.md"]','d88bce8457b0954d',0,'[]','[]','TASK-000000000005');
INSERT INTO "tasks" VALUES(17,1,'backlog/tasks/task-6 - Job-6.md','520d917c52a1c422a588ceacef5d342bc0a50a6d','TASK-6','task-6 - Job-6','Job 6','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-6 - Job-6.md", "id": "TASK-6", "basename": "task-6 - Job-6", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-6 - Job-6.md", "entry src/cart.py", "is_parent backlog/tasks/task-6 - Job-6.md", "tasks_named TASK-6", "versions backlog/tasks/task-6 - Job-6.md"]','f99874bdffc9e38b',0,'[]','[]','TASK-000000000006');
INSERT INTO "tasks" VALUES(18,1,'backlog/tasks/task-7 - Job-7.md','df5f37e009d7c35f999f8ddf3e3e910939928e58','TASK-7','task-7 - Job-7','Job 7','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-7 - Job-7.md", "id": "TASK-7", "basename": "task-7 - Job-7", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-7 - Job-7.md", "entry src/cart.py", "is_parent backlog/tasks/task-7 - Job-7.md", "tasks_named TASK-7", "versions backlog/tasks/task-7 - Job-7.md"]','b27e69278ee193cf',0,'[]','[]','TASK-000000000007');
INSERT INTO "tasks" VALUES(19,1,'backlog/tasks/task-8 - Job-8.md','10f4f35e9d939e20c3dcbdd7acc43221805ce66f','TASK-8','task-8 - Job-8','Job 8','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-8 - Job-8.md", "id": "TASK-8", "basename": "task-8 - Job-8", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-8 - Job-8.md", "entry src/cart.py", "is_parent backlog/tasks/task-8 - Job-8.md", "tasks_named TASK-8", "versions backlog/tasks/task-8 - Job-8.md"]','9dc1f6b30aa745a0',0,'[]','[]','TASK-000000000008');
INSERT INTO "tasks" VALUES(20,1,'backlog/tasks/task-9 - Job-9.md','7da53de5f07394957101f44b7740371c365fb994','TASK-9','task-9 - Job-9','Job 9','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-9 - Job-9.md", "id": "TASK-9", "basename": "task-9 - Job-9", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-9 - Job-9.md", "entry src/cart.py", "is_parent backlog/tasks/task-9 - Job-9.md", "tasks_named TASK-9", "versions backlog/tasks/task-9 - Job-9.md"]','5e0aa059200ae37f',0,'[]','[]','TASK-000000000009');
INSERT INTO "tasks" VALUES(21,1,'backlog/tasks/task-13 - Job-13.md','4bb7bd851fcef9ddc5a452fe7eaebb9852e13fb2','TASK-13','task-13 - Job-13','Job 13','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-13 - Job-13.md", "id": "TASK-13", "basename": "task-13 - Job-13", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-13 - Job-13.md", "entry src/cart.py", "is_parent backlog/tasks/task-13 - Job-13.md", "tasks_named TASK-13", "versions backlog/tasks/task-13 - Job-13.md"]','5fc1e20da0844c9d',0,'[]','[]','TASK-000000000013');
INSERT INTO "tasks" VALUES(22,1,'backlog/tasks/task-14 - Job-14.md','a6f3b7b5cfeb63b3e6292452443e1c1176cd9ec0','TASK-14','task-14 - Job-14','Job 14','To Do','ready',1,'ready','','medium',1,'','','2026-01-02',0,0,1,0,0,'',NULL,NULL,'[]','
','[]','{"path": "backlog/tasks/task-14 - Job-14.md", "id": "TASK-14", "basename": "task-14 - Job-14", "status": "To Do", "stage": "ready", "meets_dependencies": false, "can_be_queued": true, "depends_on": [], "parent": "", "creates": [], "deletes": []}','["arrivals_and_departures src/cart.py", "blob backlog/tasks/task-14 - Job-14.md", "entry src/cart.py", "is_parent backlog/tasks/task-14 - Job-14.md", "tasks_named TASK-14", "versions backlog/tasks/task-14 - Job-14.md"]','a074e1e6c4d65066',0,'[]','[]','TASK-000000000014');
INSERT INTO "texts" VALUES(1,1,'backlog/tasks/task-1 - Job-1.md','9508e5c8e271f9d18c9c26bca6357faec39af5cb','task','TASK-1','task-1 - Job-1','Job 1','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(2,1,'backlog/tasks/task-10 - Job-10.md','37b464c5810ca9788d8c20127b844a779a7448f2','task','TASK-10','task-10 - Job-10','Job 10','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(3,1,'backlog/tasks/task-11 - Job-11.md','0a7fa5ee374a7b9e941d5c9fcc5761c05fa6bec2','task','TASK-11','task-11 - Job-11','Job 11','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(4,1,'backlog/tasks/task-12 - Job-12.md','b47b8d6a2164575ef67e10feac2af216685a6f52','task','TASK-12','task-12 - Job-12','Job 12','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(7,1,'backlog/tasks/task-15 - Job-15.md','36a39609ece0783b2f5023b0678a5533cc88a3df','task','TASK-15','task-15 - Job-15','Job 15','
## Description

Log each call in `old/mail.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(8,1,'backlog/tasks/task-16 - Job-16.md','4975a7a8196fb015c63139b1cd63375aed535942','task','TASK-16','task-16 - Job-16','Job 16','
## Description

Log each call in `old/fax.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(9,1,'backlog/tasks/task-17 - Job-17.md','73db5c8f14a70f95fc6bf60b63b05f864f0c2e85','task','TASK-17','task-17 - Job-17','Job 17','
## Description

Log each call in `old/fax.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(10,1,'backlog/tasks/task-18 - Job-18.md','7470bc515313ba9df2074537d38c07457b756e24','task','TASK-18','task-18 - Job-18','Job 18','
## Description

Log each call in `src/price.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(11,1,'backlog/tasks/task-19 - Job-19.md','5d47e59282890a38026b3dff6675c1c8a0249b70','task','TASK-19','task-19 - Job-19','Job 19','
## Description

Log each call in `src/price.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(12,1,'backlog/tasks/task-2 - Job-2.md','e319c952dfdf57c729610debc7e877d15418e9cb','task','TASK-2','task-2 - Job-2','Job 2','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(13,1,'backlog/tasks/task-20 - Job-20.md','86d1ef368b2afd0aab64e9c627b578df0afcffea','task','TASK-20','task-20 - Job-20','Job 20','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(14,1,'backlog/tasks/task-3 - Job-3.md','9e7de57ff84f0b785237ea077b3fcccc33794271','task','TASK-3','task-3 - Job-3','Job 3','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(15,1,'backlog/tasks/task-4 - Job-4.md','616d5005cdf2eb622b304f21e4139838f67cb68e','task','TASK-4','task-4 - Job-4','Job 4','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(16,1,'backlog/tasks/task-5 - Job-5.md','97f237385878e2bae63934a34a0506a3698c38ab','task','TASK-5','task-5 - Job-5','Job 5','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(17,1,'backlog/tasks/task-6 - Job-6.md','520d917c52a1c422a588ceacef5d342bc0a50a6d','task','TASK-6','task-6 - Job-6','Job 6','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(18,1,'backlog/tasks/task-7 - Job-7.md','df5f37e009d7c35f999f8ddf3e3e910939928e58','task','TASK-7','task-7 - Job-7','Job 7','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(19,1,'backlog/tasks/task-8 - Job-8.md','10f4f35e9d939e20c3dcbdd7acc43221805ce66f','task','TASK-8','task-8 - Job-8','Job 8','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(21,1,'backlog/drafts/draft-1 - Gift-cards.md','a6fbdfc28f8ee395c494659ed931d4c3c93a04cc','backlog','DRAFT-1','draft-1 - Gift-cards','Gift cards','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(22,1,'backlog/tasks/task-9 - Job-9.md','7da53de5f07394957101f44b7740371c365fb994','task','TASK-9','task-9 - Job-9','Job 9','
## Description

Log each failure in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(23,1,'backlog/tasks/task-13 - Job-13.md','4bb7bd851fcef9ddc5a452fe7eaebb9852e13fb2','task','TASK-13','task-13 - Job-13','Job 13','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO "texts" VALUES(24,1,'backlog/tasks/task-14 - Job-14.md','a6f3b7b5cfeb63b3e6292452443e1c1176cd9ec0','task','TASK-14','task-14 - Job-14','Job 14','
## Description

Log each call in `src/cart.py`.

## Acceptance Criteria

- [ ] #1 The log has a line
',NULL,NULL,NULL);
INSERT INTO texts_fulltext (rowid, name, title, body) SELECT id, name, title, body FROM texts;
COMMIT;
