import sys


def main() -> None:
    try:
        from president.cli.main import run  # Ctrl-C may come while this loads

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
