"""Card counting and deductions from one seat's view."""
