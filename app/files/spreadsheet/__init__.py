"""A spreadsheet as plain values: `grid` opens it, `layout` finds its columns, and `reading` its games."""
