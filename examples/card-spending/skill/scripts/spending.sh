#!/bin/sh
# Adds up one month of a card's export.

if [ "$#" -ne 4 ] || [ ! -f "$1" ]; then
  echo "Usage: spending.sh EXPORT YYYY-MM DATE,AMOUNT,STATUS STATUS,STATUS,..." >&2
  exit 2
fi

awk -F, -v month="$2" -v columns="$3" -v statuses="$4" '
  BEGIN {
    split(columns, column, ",")
    count = split(tolower(statuses), counted, ",")
  }
  NR > 1 && substr($(column[1]), 1, 7) == month {
    sums[tolower($(column[3]))] += $(column[2])
    rows += 1
  }
  END {
    if (rows == 0) {
      print "No row is from " month ". Check the month and the columns."
      exit 1
    }
    for (at = 1; at <= count; at++) {
      status = counted[at]
      if (status in sums) {
        printf "%s %.2f\n", status, sums[status]
        total += sums[status]
      }
    }
    printf "total %.2f\n", total
  }
' "$1"
