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
    # To reach /health and /metrics, or the web pages (WEB_PORT=8080), from this machine and from no other:
    # environment:
    #   MONITOR_HOST: 0.0.0.0
    #   WEB_HOST: 0.0.0.0
    # ports:
    #   - 127.0.0.1:9464:9464
    #   - 127.0.0.1:8080:8080

volumes:
  data:
