#!/usr/bin/env bash
# Stands in for a coding agent. It does what the file $1/TASK.part says, and leaves traces beside that.
folder=$1 task=$2
exec 9>"$folder/$task.lock"
flock -n 9 || echo "$task" >>"$folder/overlaps"
jq -r .agent >>"$folder/$task.runs"
is_first_run() { [ "$(wc -l <"$folder/$task.runs")" -eq 1 ]; }
wait_for() { until [ -e "$folder/$1" ]; do sleep 0.2 9>&-; done; }

case $(cat "$folder/$task.part") in
  vague) printf 'TASK-WORK-NEEDS-DEFINITION slug=%s\nreason: %s does not say how to round\n' "$task" "$task"; exit ;;
  blocked) echo "TASK-WORK-BLOCKED reason=\"$task needs a key\""; exit ;;
  crashes) echo "ERROR reason=\"$task ran out of memory\""; exit 1 ;;
  flaky) is_first_run && exit 1 ;;
  killed) is_first_run && wait_for never ;;
  slow) wait_for restarted ;;
esac
echo "TASK-WORK-DONE pr=#7"
