"""Controls, dialogs and styling that know nothing of lessons."""
