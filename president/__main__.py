import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # a command keeps most of what it makes, so collecting often only costs time


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from president.cli.main import run  # Ctrl-C may come while this loads

        run()
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # nor is anything worth collecting on the way out


if __name__ == "__main__":
    main()
