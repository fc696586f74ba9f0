import sys


def main() -> None:
    # Importing takes long enough for a Ctrl-C to land in it.
    try:
        from cardgen import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
