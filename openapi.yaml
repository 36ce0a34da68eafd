# Generated from the zod schemas by `npm run openapi`.
openapi: 3.1.0
info:
  title: thinkingbox-env
  version: 1.0.0
  description: The HTTP routes. The same resets, actions and observations also travel over the WebSocket at /ws.
  license:
    name: MIT
    identifier: MIT
security:
  - apiKey: []
  - {}
components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
  schemas:
    StepResult:
      type: object
      properties:
        observation:
          type: object
          properties:
            kind:
              type: string
              enum:
                - reset
                - tools
                - tool
                - tool_batch
                - user
                - terminal
                - error
            task_uid:
              type: string
            task:
              type: string
              description: The user's request.
            system_instructions:
              type: string
            bot_instructions:
              type: string
            tools:
              type: array
              items:
                $ref: "#/components/schemas/Tool"
            messages:
              type: array
              items:
                $ref: "#/components/schemas/Message"
              description: The whole transcript.
            tool_name:
              type: string
            call_id:
              type: string
            tool_result:
              type: string
              description: JSON text. A tool's own error is an ordinary result.
            tool_error:
              type: string
              enum:
                - tool_not_found
                - invalid_args
            direct_response:
              type: string
            tool_results:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                  call_id:
                    type: string
                  content:
                    type: string
                  tool_error:
                    type: string
                    enum:
                      - tool_not_found
                      - invalid_args
                  direct_response:
                    type: string
                required:
                  - name
                  - call_id
                  - content
                additionalProperties: false
            user_message:
              type: string
            response:
              type: string
              description: The agent's last text.
            finish_reason:
              type: string
            reward_type:
              type: string
              enum:
                - pass
                - fail
                - system_error
            system_error:
              type: boolean
            test_summary:
              type: object
            error:
              type: string
            steps_taken:
              type: integer
            metadata:
              type: object
          required:
            - kind
            - system_error
            - steps_taken
            - metadata
          additionalProperties: false
        reward:
          type:
            - number
            - "null"
          description: Null until the episode ends, and after a system error.
        done:
          type: boolean
        metadata:
          type: object
          description: The same as observation.metadata.
      required:
        - observation
        - reward
        - done
        - metadata
      additionalProperties: false
    Tool:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        input_schema:
          type: object
      required:
        - name
        - description
        - input_schema
      additionalProperties: false
    Message:
      oneOf:
        - type: object
          properties:
            T:
              type: string
              enum:
                - Text
            metadata:
              type: object
            role:
              type: string
              enum:
                - system
                - user
                - assistant
            content:
              type: string
          required:
            - T
            - metadata
            - role
            - content
        - type: object
          properties:
            T:
              type: string
              enum:
                - ParallelToolCall
            metadata:
              type: object
            tool_calls:
              type: array
              items:
                type: object
                properties:
                  T:
                    type: string
                    enum:
                      - ToolCall
                  metadata:
                    type: object
                  name:
                    type: string
                  arguments:
                    type: object
                  id:
                    type: string
                required:
                  - T
                  - metadata
                  - name
                  - arguments
                  - id
          required:
            - T
            - metadata
            - tool_calls
        - type: object
          properties:
            T:
              type: string
              enum:
                - ToolResponse
            metadata:
              type: object
            name:
              type: string
            content:
              type: string
            id:
              type: string
          required:
            - T
            - metadata
            - name
            - content
            - id
    Error:
      type: object
      properties:
        detail:
          anyOf:
            - type: string
            - type: array
              items:
                type: object
                properties:
                  type:
                    type: string
                  loc:
                    type: array
                    items:
                      anyOf:
                        - type: string
                        - type: integer
                  msg:
                    type: string
                  input: {}
                required:
                  - type
                  - loc
                  - msg
      required:
        - detail
    Episode:
      type: object
      properties:
        episode_id:
          type:
            - string
            - "null"
        step_count:
          type: integer
        task_uid:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - idle
            - active
            - done
            - closed
            - error
        system_error:
          type: boolean
        family:
          type:
            - string
            - "null"
        settings:
          type: object
        metadata:
          type: object
        transcript:
          type: array
          items:
            $ref: "#/components/schemas/Message"
        state_hash:
          type: string
        task_sha256:
          type: string
          description: Changes with anything that the agent is given or graded on.
        write_tools:
          type: array
          items:
            type: string
          description: The domain's tools that can change records.
        models:
          type: object
          description: Who played the user and the judge.
        usage:
          type: object
          description: The tokens of each of their calls.
        finish_reason:
          type: string
        reward:
          type:
            - number
            - "null"
        failure:
          type: object
          properties:
            stage:
              type: string
            cause:
              type: string
            detail:
              type: string
          required:
            - stage
            - cause
            - detail
        passed:
          type: boolean
          description: There once the episode is graded, like the fields after it.
        diff:
          type: array
          items:
            type: object
            properties:
              kind:
                type: string
                enum:
                  - wrong_value
                  - missing_change
                  - unintended_change
              table:
                type: string
              key:
                type: string
              field:
                type:
                  - string
                  - "null"
                description: Null when one side has no such row.
              expected: {}
              actual: {}
            required:
              - kind
              - table
              - key
              - field
          description: Left out by a server started with --play-only.
        id_order_only:
          type: boolean
        failed_checks:
          type: array
          items:
            type: object
            properties:
              check:
                type: string
              reason:
                type: string
            required:
              - check
              - reason
        rubrics_skipped:
          type: boolean
      required:
        - episode_id
        - step_count
        - task_uid
        - status
        - system_error
        - family
        - settings
        - metadata
        - transcript
        - state_hash
        - task_sha256
        - write_tools
        - models
        - usage
    ProxyReply:
      type: object
      properties:
        success:
          type: boolean
        content:
          anyOf:
            - type: object
              properties:
                type:
                  type: string
                  enum:
                    - string
                value:
                  type: string
              required:
                - type
                - value
            - type: object
              properties:
                type:
                  type: string
                  enum:
                    - object
                value:
                  type: object
              required:
                - type
                - value
      required:
        - success
        - content
    TaskEntry:
      type: object
      properties:
        uid:
          type: string
        split:
          type: string
        index:
          type: integer
        domain:
          type: string
        family:
          type:
            - string
            - "null"
        level:
          type:
            - integer
            - "null"
      required:
        - uid
        - split
        - index
        - domain
        - family
        - level
    Readiness:
      type: object
      properties:
        ready:
          type: boolean
        data:
          type: boolean
          description: There are tasks to play.
        benchmark:
          type: boolean
          description: The benchmark is imported.
        runtime_config:
          type: boolean
        user_model:
          type: boolean
          description: One is configured. Readiness does not need it.
        judge_model:
          type: boolean
          description: One is configured. Readiness does not need it.
        session_proxy:
          type: boolean
        store:
          type: string
        typesense:
          type: object
          properties:
            observable:
              type: boolean
            ready:
              type:
                - boolean
                - "null"
            limitation:
              type:
                - string
                - "null"
          required:
            - observable
            - ready
            - limitation
        problems:
          type: array
          items:
            type: string
          description: Why it is not ready.
      required:
        - ready
        - data
        - benchmark
        - runtime_config
        - user_model
        - judge_model
        - session_proxy
        - store
        - typesense
        - problems
  parameters: {}
paths:
  /reset:
    post:
      operationId: post_reset
      tags:
        - OpenEnv
      summary: Start an episode
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                test_uid:
                  type:
                    - string
                    - "null"
                  maxLength: 1024
                  description: The task to play.
                split:
                  type:
                    - string
                    - "null"
                  maxLength: 255
                  description: "With index or seed, picks a task from this split (default: train)."
                level:
                  type:
                    - integer
                    - "null"
                  minimum: 1
                  description: "Picks among the tasks of this level only: 1, 2 or 3, the hardest."
                index:
                  type:
                    - integer
                    - "null"
                  minimum: 0
                seed:
                  type:
                    - integer
                    - "null"
                  description: Picks a task of the split, and seeds the faults.
                episode_id:
                  type:
                    - string
                    - "null"
                  minLength: 1
                  maxLength: 255
                  description: A name of your own. It replaces an episode of that name.
                resume:
                  type:
                    - boolean
                    - "null"
                  description: Go on with the episode named by episode_id.
                keep:
                  type:
                    - boolean
                    - "null"
                  description: The episode outlives its WebSocket.
                transcript:
                  type:
                    - string
                    - "null"
                  enum:
                    - full
                    - final
                    - null
                  description: "final: messages only in the first and last reply."
                skip_rubrics:
                  type:
                    - boolean
                    - "null"
                  description: Grade without the rubrics that need a judge.
                reward:
                  type:
                    - string
                    - "null"
                  enum:
                    - binary
                    - progress
                    - null
                  description: "progress: partial credit, 1 only for a pass."
                step_reward:
                  type:
                    - number
                    - "null"
                  enum:
                    - 0
                  description: The reward of a step that does not end the episode, in place of null.
                on_system_error:
                  type:
                    - string
                    - "null"
                  enum:
                    - "null"
                    - raise
                    - null
                  description: "raise: an error in place of a null reward."
                faults:
                  anyOf:
                    - type: number
                      minimum: 0
                      maximum: 1
                    - type: object
                      properties:
                        rate:
                          type: number
                          minimum: 0
                          maximum: 1
                        seed:
                          type: integer
                      required:
                        - rate
                      additionalProperties: false
                    - type: "null"
                  description: The share of tool calls that fail for a moment or lose their reply.
                extra_tools:
                  type:
                    - integer
                    - "null"
                  minimum: 0
                  description: Offers only the tools that the task's family needs, and this many more. Not for the benchmark.
                passages:
                  type:
                    - boolean
                    - "null"
                  description: Policy search gives passages, not whole documents. Not for the benchmark.
                agent:
                  type:
                    - string
                    - "null"
                  maxLength: 255
                  description: The agent prompt. Only the task's own, or think, exists.
                config:
                  type:
                    - string
                    - "null"
                  description: "Ignored: the server never opens a path that a caller chose."
                dataset:
                  type:
                    - string
                    - "null"
                  description: Ignored, like config.
              additionalProperties: {}
      responses:
        "200":
          description: The opening, with episode_id and mcp_url in metadata, or a failed reset.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StepResult"
        "400":
          description: "With on_system_error: raise, the arguments name no task."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The server holds as many live episodes as it allows.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /step:
    post:
      operationId: post_step
      tags:
        - OpenEnv
      summary: Take one action
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                episode_id:
                  type: string
                  maxLength: 255
                action:
                  oneOf:
                    - type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - list_tools
                        metadata:
                          type: object
                      required:
                        - type
                      additionalProperties: false
                    - type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - call_tool
                        tool_name:
                          type:
                            - string
                            - "null"
                        arguments:
                          type: object
                        call_id:
                          type:
                            - string
                            - "null"
                        parallel_tool_calls:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                              arguments:
                                type: object
                              call_id:
                                type:
                                  - string
                                  - "null"
                                description: Made up if left out.
                              parse_error:
                                type:
                                  - string
                                  - "null"
                                description: Why the arguments could not be read. Such a call is not run.
                            required:
                              - name
                            additionalProperties: false
                          default: []
                          description: A batch, run one call at a time, in order.
                        metadata:
                          type: object
                          description: "Under `text`: what the agent said along with the calls, for the transcript."
                      required:
                        - type
                      additionalProperties: false
                    - type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - submit_message
                        content:
                          type:
                            - string
                            - "null"
                          description: What the agent says. End it with <DONE> to end the episode.
                        terminal_tool_calls:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                              arguments:
                                type: object
                              call_id:
                                type:
                                  - string
                                  - "null"
                                description: Made up if left out.
                              parse_error:
                                type:
                                  - string
                                  - "null"
                                description: Why the arguments could not be read. Such a call is not run.
                            required:
                              - name
                            additionalProperties: false
                          default: []
                          description: "Calls of a last turn: recorded, never run."
                        tool_calls_before_content:
                          type: boolean
                          default: false
                        metadata:
                          type: object
                      required:
                        - type
                      additionalProperties: false
                    - type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - assistant_message
                        message:
                          type: object
                          description: "A model's message, as Chat Completions or Anthropic gives it: text, reasoning and tool calls."
                        finish_reason:
                          type:
                            - string
                            - "null"
                          maxLength: 255
                          description: As the API gave it. The calls of a cut-off reply are not run.
                        metadata:
                          type: object
                      required:
                        - type
                        - message
                      additionalProperties: false
                    - type: object
                      properties:
                        type:
                          type: string
                          enum:
                            - _finish
                        reason:
                          type: string
                          maxLength: 255
                          default: harness
                        metadata:
                          type: object
                      required:
                        - type
                      additionalProperties: false
                request_id:
                  type:
                    - string
                    - "null"
                  maxLength: 255
                  description: A repeated one returns the first reply and does not run again.
                timeout_s:
                  type:
                    - number
                    - "null"
                  exclusiveMinimum: 0
                  description: Accepted, and not used.
              required:
                - episode_id
                - action
      responses:
        "200":
          description: What followed.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StepResult"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /state:
    get:
      operationId: get_state
      tags:
        - OpenEnv
      summary: An episode's state
      parameters:
        - schema:
            type: string
          required: false
          name: episode_id
          in: query
      responses:
        "200":
          description: Idle, if no episode is named.
          content:
            application/json:
              schema:
                type: object
                properties:
                  episode_id:
                    type:
                      - string
                      - "null"
                  step_count:
                    type: integer
                  task_uid:
                    type:
                      - string
                      - "null"
                  status:
                    type: string
                    enum:
                      - idle
                      - active
                      - done
                      - closed
                      - error
                  system_error:
                    type: boolean
                required:
                  - episode_id
                  - step_count
                  - task_uid
                  - status
                  - system_error
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /metadata:
    get:
      operationId: get_metadata
      tags:
        - OpenEnv
      summary: What this environment is
      responses:
        "200":
          description: Its name and version.
          content:
            application/json:
              schema:
                type: object
                properties:
                  name:
                    type: string
                  description:
                    type: string
                required:
                  - name
                  - description
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /schema:
    get:
      operationId: get_schema
      tags:
        - OpenEnv
      summary: JSON Schemas of resets, actions, observations and state
      responses:
        "200":
          description: One schema under each name.
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: object
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /episodes/{id}:
    get:
      operationId: get_episodes_id
      tags:
        - Harness
      summary: An episode's transcript and state hash, and once it has finished its verdict and diff
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: The episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Episode"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
    delete:
      operationId: delete_episodes_id
      tags:
        - Harness
      summary: Forget an episode, finished or not
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "204":
          description: It is gone.
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /episodes/{id}/task:
    post:
      operationId: post_episodes_id_task
      tags:
        - Harness
      summary: A task file whose solution is a finished episode's calls
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                uid:
                  type: string
                  maxLength: 255
                  pattern: ^[\w.-]+$
              required:
                - uid
              additionalProperties: false
      responses:
        "200":
          description: The file.
          content:
            application/json:
              schema:
                type: object
                properties:
                  yaml:
                    type: string
                required:
                  - yaml
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: The server was started with --play-only.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "409":
          description: The episode has no verdict or is a benchmark task, or the task would be unsound.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /episodes/{id}/fork:
    post:
      operationId: post_episodes_id_fork
      tags:
        - Harness
      summary: Make independent copies of a live episode
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                count:
                  type: integer
                  minimum: 1
                  default: 1
              additionalProperties: false
      responses:
        "200":
          description: The copies. Step them over HTTP or MCP, or resume them on a socket.
          content:
            application/json:
              schema:
                type: object
                properties:
                  episodes:
                    type: array
                    items:
                      type: object
                      properties:
                        episode_id:
                          type: string
                        mcp_url:
                          type: string
                      required:
                        - episode_id
                        - mcp_url
                required:
                  - episodes
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such episode.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "409":
          description: The episode has finished, or count is over the limit.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: There is no room for that many more episodes.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: The store is not answering, or a system error was to be raised.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /mcp:
    post:
      operationId: post_mcp
      tags:
        - MCP
      summary: Standard MCP for a whole episode or a Session Proxy session, and OpenEnv's dialect
      parameters:
        - schema:
            type: string
            maxLength: 1024
            description: The task to play. Or give split, with index or seed.
          required: false
          description: The task to play. Or give split, with index or seed.
          name: task
          in: query
        - schema:
            type: string
            maxLength: 255
          required: false
          name: split
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: level
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: index
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: seed
          in: query
        - schema:
            type: string
          required: false
          name: skip_rubrics
          in: query
        - schema:
            type: string
            minLength: 1
            maxLength: 255
            description: Your own name for the episode, in place of a session.
          required: false
          description: Your own name for the episode, in place of a session.
          name: episode_id
          in: query
      requestBody:
        required: false
        content:
          application/json:
            schema:
              description: A JSON-RPC message.
      responses:
        "200":
          description: A JSON-RPC result or error.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "202":
          description: A notification was accepted.
        "400":
          description: The message is malformed, or names no task or session that can be used.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: The episode has expired.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "406":
          description: Accept must allow application/json.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "415":
          description: The body must be application/json.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "429":
          description: The server holds as many live episodes as it allows.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "503":
          description: The store is not answering.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
    delete:
      operationId: delete_mcp
      tags:
        - MCP
      summary: Leave the episode that Mcp-Session-Id names
      responses:
        "204":
          description: It is freed.
        "400":
          description: The message is malformed, or names no task or session that can be used.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: The episode has expired.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "503":
          description: The store is not answering.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
  /mcp/{token}:
    post:
      operationId: post_mcp_token
      tags:
        - MCP
      summary: "Standard MCP for one episode's tools: the mcp_url of its reset"
      security: []
      parameters:
        - schema:
            type: string
          required: true
          name: token
          in: path
      requestBody:
        required: false
        content:
          application/json:
            schema:
              description: A JSON-RPC message.
      responses:
        "200":
          description: A JSON-RPC result or error.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "202":
          description: A notification was accepted.
        "400":
          description: The message is malformed, or names no task or session that can be used.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: The episode has expired.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "406":
          description: Accept must allow application/json.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "415":
          description: The body must be application/json.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "429":
          description: The server holds as many live episodes as it allows.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
        "503":
          description: The store is not answering.
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                  - type: array
                    items:
                      type: object
  /session_create:
    post:
      operationId: post_session_create
      tags:
        - Session Proxy
      summary: Start a session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  maxLength: 1024
                  description: Of the caller's choosing.
                server_config:
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      data_patch:
                        type:
                          - object
                          - "null"
                        description: Rows by table, laid over the server's own.
                      golden_test_case:
                        type:
                          - object
                          - "null"
                        properties:
                          tool_interactions:
                            type: array
                            items:
                              type: object
                              properties:
                                tool:
                                  type:
                                    - string
                                    - "null"
                                parameters:
                                  type:
                                    - object
                                    - "null"
                              additionalProperties: {}
                            maxItems: 1000
                            default: []
                        additionalProperties: {}
                      sources:
                        type:
                          - array
                          - "null"
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                            snippets:
                              type: array
                              items:
                                type: string
                          required:
                            - name
                            - snippets
                          additionalProperties: {}
                        description: What policy search finds. The imported policies unless given.
                      rubrics: {}
                      rubrics_yesno: {}
                    additionalProperties: {}
                  description: By tool server, such as sandbox_external_retail.
                available_tools:
                  type: array
                  items:
                    type: string
                timeout:
                  type: number
                  description: "Accepted, and not used: no tool here waits."
                always_json_output:
                  type: boolean
                  description: "Accepted, and not used: every result is JSON already."
                geteffects_proxy_info:
                  type: boolean
                  default: false
              required:
                - session_id
                - server_config
                - available_tools
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /list_tools:
    post:
      operationId: post_list_tools
      tags:
        - Session Proxy
      summary: A session's tools, by name
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  maxLength: 1024
              required:
                - session_id
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /call_tool:
    post:
      operationId: post_call_tool
      tags:
        - Session Proxy
      summary: Call a tool
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  maxLength: 1024
                tool_name:
                  type: string
                arguments:
                  type: object
              required:
                - session_id
                - tool_name
                - arguments
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /get_effects:
    post:
      operationId: post_get_effects
      tags:
        - Session Proxy
      summary: The initial, resulting and golden records, with hashes, diff and rubrics
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  maxLength: 1024
              required:
                - session_id
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /session_info:
    post:
      operationId: post_session_info
      tags:
        - Session Proxy
      summary: Read or add to a session's notes
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  maxLength: 1024
                update:
                  type: object
              required:
                - session_id
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /session_destroy:
    post:
      operationId: post_session_destroy
      tags:
        - Session Proxy
      summary: End a session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                session_id:
                  type: string
                  maxLength: 1024
              required:
                - session_id
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /session_destroy_all:
    post:
      operationId: post_session_destroy_all
      tags:
        - Session Proxy
      summary: End every session
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties: {}
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /garbage_collect:
    post:
      operationId: post_garbage_collect
      tags:
        - Session Proxy
      summary: End idle sessions
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                inactivity_minutes:
                  type: number
              required:
                - inactivity_minutes
      responses:
        "200":
          description: Done. A tool's own error is a success too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "400":
          description: Bad input, or an unknown session or tool.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
        "503":
          description: The server is full, or its store is not answering. Clients try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProxyReply"
  /domains:
    get:
      operationId: get_domains
      tags:
        - Listings
      summary: The domains
      responses:
        "200":
          description: Each with its number of tools.
          content:
            application/json:
              schema:
                type: object
                properties:
                  domains:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        description:
                          type: string
                        tools:
                          type: integer
                      required:
                        - name
                        - description
                        - tools
                required:
                  - domains
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /domains/{name}/tools:
    get:
      operationId: get_domains_name_tools
      tags:
        - Listings
      summary: A domain's tools
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
        - schema:
            type: string
            maxLength: 255
            description: With test, the tools in the benchmark's wording.
          required: false
          description: With test, the tools in the benchmark's wording.
          name: split
          in: query
      responses:
        "200":
          description: The tools.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tools:
                    type: array
                    items:
                      $ref: "#/components/schemas/Tool"
                required:
                  - tools
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such domain.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /list_environments:
    get:
      operationId: get_list_environments
      tags:
        - Listings
      summary: The names of the environments
      responses:
        "200":
          description: There is one.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: string
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /{env}/splits:
    get:
      operationId: get_env_splits
      tags:
        - Listings
      summary: The splits. env is thinkingbox_env
      parameters:
        - schema:
            type: string
          required: true
          name: env
          in: path
      responses:
        "200":
          description: Their names and types.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    name:
                      type: string
                    type:
                      type: string
                  required:
                    - name
                    - type
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such environment or split.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /{env}/num_tasks:
    post:
      operationId: post_env_num_tasks
      tags:
        - Listings
      summary: The size of a split
      parameters:
        - schema:
            type: string
          required: true
          name: env
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                split:
                  type: string
                  maxLength: 255
                level:
                  type:
                    - integer
                    - "null"
                  minimum: 1
                  description: Only the tasks of this level, indexed from 0.
              required:
                - split
              additionalProperties: false
      responses:
        "200":
          description: Its number of tasks.
          content:
            application/json:
              schema:
                type: object
                properties:
                  num_tasks:
                    type: integer
                required:
                  - num_tasks
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such environment or split.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /{env}/tasks:
    post:
      operationId: post_env_tasks
      tags:
        - Listings
      summary: Every task of a split. For train, prefer task_range
      parameters:
        - schema:
            type: string
          required: true
          name: env
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                split:
                  type: string
                  maxLength: 255
                level:
                  type:
                    - integer
                    - "null"
                  minimum: 1
                  description: Only the tasks of this level, indexed from 0.
              required:
                - split
              additionalProperties: false
      responses:
        "200":
          description: The tasks.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tasks:
                    type: array
                    items:
                      $ref: "#/components/schemas/TaskEntry"
                  env_name:
                    type: string
                required:
                  - tasks
                  - env_name
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such environment or split.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /{env}/task_range:
    post:
      operationId: post_env_task_range
      tags:
        - Listings
      summary: The tasks of a split from start up to, but not including, stop
      parameters:
        - schema:
            type: string
          required: true
          name: env
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                split:
                  type: string
                  maxLength: 255
                level:
                  type:
                    - integer
                    - "null"
                  minimum: 1
                  description: Only the tasks of this level, indexed from 0.
                start:
                  type:
                    - integer
                    - "null"
                stop:
                  type:
                    - integer
                    - "null"
              required:
                - split
              additionalProperties: false
      responses:
        "200":
          description: The tasks.
          content:
            application/json:
              schema:
                type: object
                properties:
                  tasks:
                    type: array
                    items:
                      $ref: "#/components/schemas/TaskEntry"
                required:
                  - tasks
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such environment or split.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /{env}/task:
    post:
      operationId: post_env_task
      tags:
        - Listings
      summary: One task, with its request
      parameters:
        - schema:
            type: string
          required: true
          name: env
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                split:
                  type: string
                  maxLength: 255
                level:
                  type:
                    - integer
                    - "null"
                  minimum: 1
                  description: Only the tasks of this level, indexed from 0.
                index:
                  type: integer
              required:
                - split
                - index
              additionalProperties: false
      responses:
        "200":
          description: The task.
          content:
            application/json:
              schema:
                type: object
                properties:
                  task:
                    type: object
                    properties:
                      uid:
                        type: string
                      split:
                        type: string
                      index:
                        type: integer
                      domain:
                        type: string
                      family:
                        type:
                          - string
                          - "null"
                      level:
                        type:
                          - integer
                          - "null"
                      query:
                        type: string
                    required:
                      - uid
                      - split
                      - index
                      - domain
                      - family
                      - level
                      - query
                required:
                  - task
        "400":
          description: The index is out of range.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "404":
          description: There is no such environment or split.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "413":
          description: The body is too large.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "422":
          description: The input does not fit its schema.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "429":
          description: The memory budget is used up. Nothing changed, so try again.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /:
    get:
      operationId: get
      tags:
        - Web
      summary: A page where a person plays the agent
      responses:
        "200":
          description: The page.
          content:
            text/html: {}
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /web:
    get:
      operationId: get_web
      tags:
        - Web
      summary: A page where a person plays the agent
      responses:
        "200":
          description: The page.
          content:
            text/html: {}
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /health:
    get:
      operationId: get_health
      tags:
        - Operations
      summary: Whether the process is up
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - healthy
                required:
                  - status
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /ready:
    get:
      operationId: get_ready
      tags:
        - Operations
      summary: Whether episodes can be played
      responses:
        "200":
          description: They can.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Readiness"
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "503":
          description: They cannot, and problems names the part.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Readiness"
  /metrics:
    get:
      operationId: get_metrics
      tags:
        - Operations
      summary: Prometheus metrics
      responses:
        "200":
          description: In the text format.
          content:
            text/plain: {}
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
  /openapi.json:
    get:
      operationId: get_openapi_json
      tags:
        - Operations
      summary: This document
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/json:
              schema:
                type: object
        "401":
          description: The API key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
        "403":
          description: This caller may not use the route, or is a web page of another origin.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Error"
webhooks: {}
