"""The command that `evaluate` has `thinkingbox eval` run. It hands its trial to the process that holds the function.

It is run by its path and imports little, so that it starts quickly.
"""

import json
import os
import socket
import sys

if __name__ == "__main__":
    trial = {
        **json.load(sys.stdin.buffer),
        "mcp_url": os.environ["THINKINGBOX_MCP_URL"],
        "usage_file": os.environ["THINKINGBOX_USAGE_FILE"],
    }
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(sys.argv[1])
        connection.sendall(json.dumps(trial).encode() + b"\n")
        status, text = json.load(connection.makefile("rb"))
    (sys.stderr if status else sys.stdout).buffer.write(text.encode(errors="replace"))
    sys.exit(status)
