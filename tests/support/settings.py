from app.settings import read_settings


class Files(dict):
    """Stands in for a repository's root."""

    def read_path(self, path):
        return self.get(path)

    def has_folder(self, path):
        return any(name.startswith(f"{path}/") for name in self)


def settings_in(files):
    return read_settings(Files(files))
