services:
  bot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local
    # To reach /health and /metrics from this machine, and from no other:
    # environment:
    #   MONITOR_HOST: 0.0.0.0
    # ports:
    #   - 127.0.0.1:9464:9464

volumes:
  data:
