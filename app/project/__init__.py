"""The handle on a repository that taskmend serves, with its caches and workers."""
