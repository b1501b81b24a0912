#!/usr/bin/env bash
# Stands in for a coding agent. It plays its runner's role and then the part in $1/TASK.part, and leaves traces in $1.
folder=$1 role=$2 task=$TASKMEND_TASK
exec 9>"$folder/$task.lock"
flock -n 9 || echo "$task" >>"$folder/overlaps"
work() { echo "$1" >"$TASKMEND_CLAIM.txt" && echo "$TASKMEND_CLAIM" >>"$folder/worked"; }
linger() { setsid sleep 600 & echo "$$ $!" >>"$folder/pids"; }

case $role in
  doomed) work half; linger; touch "$folder/$task.busy"; wait; exit ;;
  patient) touch "$folder/$task.busy"; until [ -e "$folder/restarted" ]; do sleep 0.5; done ;;
  hanging) mkdir "$folder/hung" 2>/dev/null && { work half; linger; wait; exit; } ;;
esac

echo >>"$folder/$task.tries"
case $(cat "$folder/$task.part" 2>/dev/null):$(wc -l <"$folder/$task.tries") in
  lies:1) echo "TASK-WORK-DONE pr=#7" ;;
  crashes:1) work half; kill -SEGV $$ ;;
  breaks:1) work broken ;;
  limit:[123]) echo "ERROR: You've hit your usage limit." >&2; exit 1 ;;
  blocked:*) echo "TASK-WORK-BLOCKED reason=\"$task needs a key\"" ;;
  *) work whole; linger ;;
esac
