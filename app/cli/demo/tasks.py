"""The sample's tasks and backlog, as they were first written."""

from dataclasses import dataclass

TASKS = "docs/planning/tasks"


@dataclass(frozen=True)
class Sample:
    name: str
    title: str
    goal: str
    today: str
    approach: str
    files: str
    criteria: str
    status: str = "open/ready"
    impact: str = "medium"
    extra: str = ""
    ending: str = "## Out of scope\n\n- none\n"

    @property
    def path(self) -> str:
        return f"{TASKS}/{self.name}.md"

    def text(self, created: str) -> str:
        return (
            f"---\ntype: task\nschema_version: '5'\nid: {self.name[:6]}\nstatus: {self.status}\ncreated: '{created}'\n"
            f"impact: {self.impact}\ncomplexity: small\nautonomy: autonomous/pr\n{self.extra}---\n"
            f"# {self.title}\n\n## Goal\n\n{self.goal}\n\n"
            f"## Today\n\n| Location | Role today |\n|---|---|\n{self.today}\n\n## Approach\n\n{self.approach}\n\n"
            f"## Files to touch\n\n| Location | Kind | Change |\n|---|---|---|\n{self.files}\n\n"
            f"## Acceptance criteria\n\n{self.criteria}\n\n{self.ending}"
        )


def simple(
    name: str, title: str, goal: str, path: str, role: str, change: str, criterion: str, **others: str
) -> Sample:
    """A task about one file."""
    parts = {
        "today": f"| `{path}` | {role} |",
        "approach": f"1. {change}\n2. Cover it with a test.",
        "files": f"| `{path}` | modify | {change} |",
        "criteria": f"- [ ] AC-1: {criterion}",
    }
    return Sample(name, title, goal, **{**parts, **others})


POST_MORTEM = """## Out of scope

- none

## Post-mortem

### Acceptance criteria coverage

- AC-1: auto — `pytest tests/test_mail.py`
- AC-2: deferred-user — someone must open the reminder in a desktop mail client and on a phone.

### Friction and automation gaps

- The test mail server took a minute to start on each run — keep it up between runs.

### Spawned follow-up tasks

- none
"""

SAMPLES = (
    Sample(
        "T-CSV1-export-credit-notes",
        "Include credit notes in the CSV export",
        "Accountants reconcile from the CSV export, and it leaves out credit notes, so their totals are too high.",
        "| `lib/export.py#to_csv` | Writes one row an invoice. |\n| `lib/formats/` | The column layouts. |",
        "1. In `lib/export.py`, write credit notes as rows with negative amounts.\n"
        "2. Add a `type` column to the layouts.",
        "| `lib/export.py` | modify | Write credit notes too. |\n"
        "| `lib/formats/ledger.py` | modify | Add the `type` column. |\n"
        "| `tests/test_export.py` | new | A month with one refund. |",
        "- [ ] AC-1: A month with one refund exports a total equal to the ledger's.",
        impact="high",
    ),
    simple(
        "T-RND2-round-tax-once",
        "Round tax once, on the invoice total",
        "Tax is rounded on each line, so a long invoice can be out by several cents.",
        "src/tax.py",
        "Rounds each line's tax.",
        "Sum first, then round.",
        "An invoice of 100 lines at 0.05 is taxed to the cent.",
        files="| `src/tax.py`, `src/invoice.py` | modify | Sum first, then round. |",
        impact="high",
    ),
    simple(
        "T-DUE3-show-due-date",
        "Show the due date on the PDF",
        "Customers pay late because the PDF gives the terms but not the date.",
        "src/pdf.py",
        "Lays out the invoice.",
        "Print the due date under the total.",
        "The PDF of a 30-day invoice shows its date.",
        files="| `src/pdf.py` | modify | Print the due date under the total. |\n"
        "| `src/invoice.py` | maybe | Expose `due_on`. |",
    ),
    simple(
        "T-VAT4-validate-vat-numbers",
        "Validate VAT numbers on entry",
        "A mistyped VAT number is noticed only when the tax return is refused.",
        "src/customers.py",
        "Stores the number as typed.",
        "Check the country prefix and length.",
        "",
        criteria="- A number of the wrong length is refused with a message.\n"
        "- A valid number is stored without spaces.",
    ),
    simple(
        "T-LOG5-log-failed-payments",
        "Log failed payments",
        "A declined card leaves no trace, so support cannot say why an invoice is open.",
        "src/payments.py",
        "Drops the provider's error.",
        "Log the decline code.",
        "A declined card logs its code once.",
        extra="tags: [@billing, support]\n",
        impact="low",
    ),
    simple(
        "T-SYN6-retry-bank-sync",
        "Retry the bank sync after a timeout",
        "One timeout stops the nightly sync until the next night.",
        "legacy/sync.py",
        "Fetches statements once.",
        "Retry three times, backing off.",
        "Two timeouts and a success give one import.",
        today="| `legacy/sync.py` | Fetches statements once. |\n| `legacy/queue.py` | Runs it nightly. |",
        impact="high",
    ),
    simple(
        "T-QUE7-bound-the-sync-queue",
        "Bound the sync queue",
        "A bank outage lets the queue grow until the worker runs out of memory.",
        "legacy/queue.py",
        "Holds jobs in a list.",
        "Refuse jobs past 1,000.",
        "Job 1,001 is refused with an error.",
    ),
    simple(
        "T-ALR8-alert-on-failed-sync",
        "Send an alert when the sync gives up",
        "Nobody learns of a failed sync until a customer is chased for a paid invoice.",
        "src/mail.py",
        "Sends reminders.",
        "Mail the operator after the last retry.",
        "A sync that gives up sends one mail.",
        extra="depends_on:\n- '[[T-SYN6-retry-bank-sync]]'\n",
    ),
    simple(
        "T-CUS9-merge-duplicate-customers",
        "Merge duplicate customers",
        "The same company entered twice gets two statements.",
        "src/customer.py",
        "Looks customers up by name.",
        "Add a merge that moves invoices over.",
        "A merged customer has both histories.",
    ),
    simple(
        "T-CUR1-add-currencies",
        "Invoice in other currencies",
        "Customers abroad ask to be billed in their own currency.",
        "src/invoice.py",
        "Assumes euros.",
        "Store a currency with each amount.",
        "An invoice in francs prints francs.",
        files="| `src/currency.py` | new | Amounts with a currency. |\n| `src/invoice.py` | modify | Use them. |",
    ),
    simple(
        "T-RAT2-daily-exchange-rates",
        "Use the day's exchange rate",
        "Reports must convert at the rate of the invoice's day.",
        "src/currency.py",
        "Holds amounts with a currency.",
        "Look the rate up by day.",
        "A report converts at that day's rate.",
        extra="depends_on:\n- '[[T-CUR1-add-currencies]]'\n",
    ),
    simple(
        "T-SYM3-currency-symbols",
        "Print currency symbols in the customer's locale",
        "`1,000.00 EUR` reads oddly to a customer who writes `1.000,00 €`.",
        "src/currency.py",
        "Holds amounts with a currency.",
        "Format by locale.",
        "A German invoice prints `1.000,00 €`.",
        impact="low",
    ),
    simple(
        "T-ZIP4-ship-a-smaller-bundle",
        "Ship a smaller customer portal",
        "The portal loads 2 MB of script to show one invoice.",
        "portal/build.js",
        "Bundles the portal.",
        "Split the PDF viewer into its own chunk.",
        "The first page loads under 300 kB.",
        today="| `portal/build.js` | Bundles the portal. |\n| `dist/` | The built bundle, 2 MB today. |",
        impact="low",
    ),
    simple(
        "T-FEE5-late-fees",
        "Add late fees",
        "Overdue invoices should carry a fee of TBD percent a month.",
        "src/invoice.py",
        "Knows nothing of fees.",
        "Add a fee line when an invoice is overdue.",
        "An overdue invoice gains one fee line.",
        ending="",
    ),
    simple(
        "T-ARC6-archive-old-invoices",
        "Archive invoices after ten years",
        "The law asks for ten years, and we keep everything for ever.",
        "src/invoice.py",
        "Never deletes.",
        "Move old invoices to cold storage.",
        "An invoice from 11 years ago is archived.",
        extra="depends_on:\n- '[[T-COLD-cold-storage]]'\n",
        impact="low",
    ),
    simple(
        "T-FST7-faster-statements",
        "Make statements faster",
        "Statements are slow.",
        "src/customers.py",
        "Builds statements.",
        "Speed it up.",
        "All statements feel fast.",
    ),
    simple(
        "T-CFG8-configurable-terms",
        "Make payment terms configurable",
        "Thirty days is written into the code, as `lib/export.py` shows in its footer, and `src/mail.py:4` too.",
        "settings.toml",
        "Holds the company's details.",
        "Add `terms_days`.",
        "Terms of 14 days show on a new invoice.",
        today="| `settings.toml` | Holds the company's details. |\n| `src/invoice.py#default_terms` | Returns 30. |",
        status="planning/draft",
        criteria="- Terms of 14 days show on a new invoice.",
    ),
    simple(
        "T-REF9-partial-refunds",
        "Allow partial refunds",
        "A customer who returns one item must now be refunded in full and billed again.",
        "src/payments.py",
        "Refunds whole payments.",
        "Take an amount.",
        "A refund of half leaves half paid.",
        impact="high",
    ),
    simple(
        "T-NUM1-gapless-numbers",
        "Number invoices without gaps",
        "A failed save burns a number, and auditors ask about each gap.",
        "src/invoice.py",
        "Takes a number before saving.",
        "Take the number in the same transaction.",
        "A failed save leaves no gap.",
    ),
    simple(
        "T-LGO2-logo-on-the-pdf",
        "Put the company's logo on the PDF",
        "Invoices without a logo are taken for spam.",
        "src/pdf.py",
        "Lays out the invoice.",
        "Draw the logo in the header.",
        "The PDF has the logo at the top left.",
        impact="low",
    ),
    simple(
        "T-SLF2-self-service",
        "Let customers change their own details",
        "Every change of address now comes to us by mail.",
        "src/customers.py",
        "Keeps the addresses.",
        "Take changes from the portal.",
        "A customer can change the billing address in the portal.",
    ),
    simple(
        "T-ADR5-new-address",
        "Take a new address from the portal",
        "The portal has a form, and nothing reads it.",
        "src/customers.py",
        "Keeps the addresses.",
        "Store the new address for the next invoice.",
        "Invoices that were issued keep the old address.",
        status="closed/done",
        extra="parent_key: '[[T-SLF2]]'\ncompletion_note: The portal's form is read.\n",
    ),
    simple(
        "T-BCC8-copy-the-accountant",
        "Copy invoices to the accountant",
        "The accountant asks for the invoices each month.",
        "src/mail.py",
        "Sends invoices.",
        "Add the accountant as a blind copy.",
        "The customer does not see the accountant's address.",
        impact="low",
    ),
    simple(
        "T-PAY6-instalments",
        "Accept payment in instalments",
        "Large invoices are paid late. Sales has yet to decide on the terms.",
        "src/payments.py",
        "Books payments.",
        "Split an invoice into payments.",
        "An invoice can be split into three equal payments.",
        extra="tags: [on-hold]\n",
    ),
    simple(
        "T-REM3-payment-reminders",
        "Send payment reminders",
        "Overdue invoices are chased by hand.",
        "src/mail.py",
        "Sends invoices.",
        "Mail a reminder a week after the due date.",
        "An overdue invoice gets one reminder.",
    ),
    simple(
        "T-QRC5-payment-code",
        "Print a code for paying by phone",
        "Customers mistype the reference when they pay by transfer.",
        "src/pdf.py",
        "Lays out the invoice.",
        "Print a QR code with the amount and the reference.",
        "A banking app fills in the transfer from the code.",
    ),
)

BACKLOG = {
    "B-SEPA-direct-debit": ("Collect by direct debit", "Several customers would rather be debited than pay by card."),
    "B-CRED-export-refunds": (
        "Refunds are missing from the CSV export",
        "An accountant found that credit notes never appear.",
    ),
    "B-DARK-portal-dark-mode": ("A dark mode for the customer portal", "Asked for twice this month."),
}
