"""The tasks and drafts of the Backlog.md sample: some sound, and one for each class of fault."""

from dataclasses import dataclass
from datetime import datetime

CONFIG = """\
project_name: "Invoicing"
default_status: "To Do"
statuses: ["Blocked", "To Do", "In Progress", "In Review", "Done"]
labels: ["billing", "exports", "mail", "bank"]
date_format: yyyy-mm-dd
remote_operations: false
task_prefix: "task"
"""


@dataclass(frozen=True)
class SampleTask:
    id: str
    title: str
    description: str
    criteria: tuple[str, ...] = ()
    status: str = "To Do"
    fields: str = "labels: []\ndependencies: []"
    notes: str = ""
    is_ticked: bool = False
    folder: str = "tasks"

    @property
    def path(self) -> str:
        return f"backlog/{self.folder}/{self.id.lower()} - {self.title.replace(':', '').replace(' ', '-')}.md"

    def text(self, created: datetime) -> str:
        front = f"id: {self.id}\ntitle: {self.title}\nstatus: {self.status}\nassignee: []\n"
        front += f"created_date: '{created:%Y-%m-%d %H:%M}'\n{self.fields}\n"
        box = "[x]" if self.is_ticked else "[ ]"
        criteria = "\n".join(f"- {box} #{number} {words}" for number, words in enumerate(self.criteria, 1))
        sections = (
            ("Description", "SECTION:DESCRIPTION", self.description),
            ("Acceptance Criteria", "AC", criteria),
            ("Implementation Notes", "SECTION:NOTES", self.notes),
        )
        body = (
            f"\n## {name}\n\n<!-- {mark}:BEGIN -->\n{text}\n<!-- {mark}:END -->\n"
            for name, mark, text in sections
            if text
        )
        return f"---\n{front}---\n{''.join(body)}"


def _fields(priority: str, label: str, dependencies: str = "[]", more: str = "") -> str:
    return f"labels: [{label}]\ndependencies: {dependencies}\n{more}priority: {priority}"


TASKS = (
    SampleTask(
        "TASK-1",
        "Number invoices without gaps",
        "The tax office expects an unbroken series. Take the number in `src/invoice.py` when the invoice is issued.",
        ("A draft that is deleted uses up no number",),
        fields=_fields("high", "billing"),
    ),
    SampleTask(
        "TASK-2",
        "Round tax once per invoice",
        "`src/tax.py` rounds each line, so long invoices are out by a cent or two.",
        ("An invoice of 100 lines matches the sum of its tax to the cent",),
        fields=_fields("high", "billing"),
    ),
    SampleTask(
        "TASK-2.1",
        "Print the rounding difference",
        "For TASK-2, `src/pdf.py` should show any difference on a line of its own.",
        ("The line is left out when the difference is zero",),
        fields=_fields("low", "billing", "[]", "parent_task_id: TASK-2\n"),
    ),
    SampleTask(
        "TASK-3",
        "Export invoices for DATEV",
        "Add the format to `lib/export.py`, with the columns from lib/formats/ledger.py.",
        ("The accountant's import accepts a month of invoices",),
        fields=_fields("high", "exports", more="references: [lib/export.py]\n"),
    ),
    SampleTask(
        "TASK-4",
        "Add refunds to the monthly summary",
        "`lib/formats/summary.py` counts only payments, so a month with refunds looks too good.",
        ("Refunds have a column, and the total takes them off",),
        fields=_fields("medium", "exports", "[TASK-3]"),
    ),
    SampleTask(
        "TASK-5",
        "Match part payments to invoices",
        "The matching in `legacy/sync.py` passes over a transfer that pays half an invoice. Book it through "
        "`src/payments.py`, and show what is left in `src/customers.py`.",
        ("Two transfers that add up to an invoice settle it",),
        fields=_fields("medium", "bank"),
    ),
    SampleTask(
        "TASK-6",
        "Retry the nightly bank sync",
        "When the bank is down, `legacy/sync.py` gives up and `legacy/queue.py` drops the job.",
        ("A failed sync is tried three more times",),
        fields=_fields("low", "bank"),
    ),
    SampleTask(
        "TASK-7",
        "Send a reminder after the due date",
        "A week after the due date, `src/mail.py` sends one reminder.",
        ("An invoice that is paid gets no reminder",),
        fields=_fields("medium", "mail"),
    ),
    SampleTask(
        "TASK-8",
        "Charge a fee with the second reminder",
        "The second reminder adds five euros to the invoice.",
        ("The fee is a line of its own, without tax",),
        fields=_fields("medium", "mail", "[TASK-7]"),
    ),
    SampleTask(
        "TASK-9",
        "Receipts: attach the invoice",
        "`src/mail.py:4` sends a receipt with no attachment.",
        ("The receipt carries the invoice as a PDF",),
        fields=_fields("medium", "mail"),
    ),
    SampleTask(
        "TASK-10",
        "Number credit notes too",
        "Credit notes need a series of their own, once TASK-1 has shown how.",
        ("The first credit note of a year is number 1",),
        fields=_fields("medium", "billing", "TASK-1"),
    ),
    SampleTask(
        "TASK-11",
        "Show the VAT id on the invoice",
        "`src/pdf.py` prints our VAT id in the footer.",
        ("The footer of every page has the VAT id",),
        fields=_fields("low", "billing"),
        is_ticked=True,
    ),
    SampleTask(
        "TASK-12",
        "Read the VAT rate by country",
        "The company's settings have one rate, which `src/tax.py` uses for every customer.",
        ("An Austrian customer is charged 20 percent", "Works correctly"),
        fields=_fields("medium", "billing", more="references: [settings.toml]\n"),
        notes="Tried it out with the columns in `lib/formats/ledger.py` first.",
    ),
    SampleTask("TASK-13", "Speed up customer statements", "TBD", fields=_fields("low", "billing")),
    SampleTask(
        "TASK-14",
        "Take payments by direct debit",
        "Waits for the bank to grant our creditor id. Then add it to `src/payments.py`.",
        ("A debit that bounces reopens its invoice",),
        status="Blocked",
        fields=_fields("high", "bank"),
    ),
    SampleTask(
        "TASK-15",
        "Refund part of a payment",
        "`src/payments.py` can only refund the whole.",
        ("A refund of more than was paid is refused",),
        fields=_fields("high", "billing"),
    ),
    SampleTask(
        "TASK-16",
        "Draw the logo in the header",
        "`src/pdf.py` draws the company's logo on the first page.",
        ("A company without a logo gets its name instead",),
        fields=_fields("low", "billing"),
    ),
    SampleTask(
        "TASK-17",
        "Register customers from the portal",
        "`src/customers.py` takes the form that the portal sends.",
        ("An address without a country is refused",),
        fields=_fields("medium", "billing"),
    ),
)

TWINS = (
    SampleTask(
        "TASK-18",
        "Bill in Swiss francs",
        "Amounts in francs are rounded to five centimes.",
        ("An invoice in francs ends in 0 or 5",),
        fields=_fields("medium", "billing"),
    ),
    SampleTask(
        "TASK-18",
        "Translate the invoice into French",
        "The printed invoice follows the customer's language.",
        ("A French customer's invoice says Facture",),
        fields=_fields("medium", "billing"),
    ),
)
"""Two branches each took the next id."""

AFTER_THE_NEWER_TWIN = SampleTask(
    "TASK-19",
    "Translate the reminders",
    "Use the words that TASK-18 brings in.",
    ("A French customer's reminder is in French",),
    fields=_fields("low", "mail", "[TASK-18]"),
)

WITHHELD = (
    SampleTask(
        "TASK-20",
        "Print the IBAN in groups of four",
        "`src/pdf.py` prints it as one long number, which customers mistype.",
        ("The IBAN has a space after every fourth character", "The file for the bank still has it without spaces"),
        fields=_fields("medium", "billing"),
    ),
    SampleTask(
        "TASK-21",
        "Let customers change their own details",
        "Every change of address now comes to us by mail.",
        ("A customer can change the billing address in the portal",),
        fields=_fields("medium", "billing"),
    ),
    SampleTask(
        "TASK-21.1",
        "Take a new address from the portal",
        "`src/customers.py` stores it for the next invoice.",
        ("Invoices that were issued keep the old address",),
        fields=_fields("medium", "billing", more="parent_task_id: TASK-21\n"),
    ),
    SampleTask(
        "TASK-22",
        "Copy invoices to the accountant",
        "`src/mail.py` sends the accountant a copy of each invoice.",
        ("The customer does not see the accountant's address",),
        fields=_fields("low", "mail"),
    ),
    SampleTask(
        "TASK-23",
        "Accept payment in instalments",
        "Sales has yet to decide on the terms.",
        ("An invoice can be split into three equal payments",),
        fields=_fields("medium", "on-hold"),
    ),
    SampleTask("TASK-24", "Early payment discount", "", fields=_fields("low", "billing")),
)
"""Their status says that they can start, and git or their own text says otherwise."""

DRAFTS = tuple(
    SampleTask(f"DRAFT-{number}", title, text, status="Draft", folder="drafts")
    for number, (title, text) in enumerate(
        (
            ("Recurring invoices", "Several customers are billed the same amount each month."),
            ("Send reminders by text message", "Some customers never read the mail from TASK-7."),
            ("Fax the invoice", "One customer asked, two years ago."),
        ),
        1,
    )
)
