// Built from internal/console/web. The libraries' licences are in licenses.txt.
function y(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function E(e){return y(e)==="object"}function ye(e){return Array.isArray(e)&&e.length>0&&e.every(s=>"message"in s)}function D(e,s){return e.length<124?e:s}var Z="graphql-transport-ws";var f=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(f||{}),m=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(m||{});function v(e){if(!E(e))throw new Error(`Message is expected to be an object, but got ${y(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${y(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!E(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!E(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${y(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${y(e.payload.query)}`);if(e.payload.variables!=null&&!E(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${y(e.payload.variables)}`);if(e.payload.operationName!=null&&y(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${y(e.payload.operationName)}`);if(e.payload.extensions!=null&&!E(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${y(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!E(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${y(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!ye(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function ee(e,s){return v(typeof e=="string"?JSON.parse(e,s):e)}function O(e,s){return v(e),JSON.stringify(e,s)}function te(e){let{url:s,connectionParams:g,lazy:P=!0,onNonLazyError:h=console.error,lazyCloseTimeout:b=0,keepAlive:A=0,disablePong:$,connectionAckWaitTimeout:F=0,retryAttempts:Q=5,retryWait:ce=async function(i){let t=Math.pow(2,i);await new Promise(n=>setTimeout(n,t*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:ue=j,on:p,webSocketImpl:H,generateID:pe=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,i=>{let t=Math.random()*16|0;return(i=="x"?t:t&3|8).toString(16)})},jsonMessageReplacer:q,jsonMessageReviver:de}=e,T;if(H){if(!me(H))throw new Error("Invalid WebSocket implementation provided");T=H}else typeof WebSocket<"u"?T=WebSocket:typeof global<"u"?T=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(T=window.WebSocket||window.MozWebSocket);if(!T)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let S=T,d=(()=>{let r=(()=>{let t={};return{on(n,a){return t[n]=a,()=>{delete t[n]}},emit(n){"id"in n&&t[n.id]?.(n)}}})(),i={connecting:p?.connecting?[p.connecting]:[],opened:p?.opened?[p.opened]:[],connected:p?.connected?[p.connected]:[],ping:p?.ping?[p.ping]:[],pong:p?.pong?[p.pong]:[],message:p?.message?[r.emit,p.message]:[r.emit],closed:p?.closed?[p.closed]:[],error:p?.error?[p.error]:[]};return{onMessage:r.on,on(t,n){let a=i[t];return a.push(n),()=>{let c=a.indexOf(n);c>-1&&a.splice(c,1)}},emit(t,...n){for(let a of[...i[t]])a(...n)}}})();function C(r){let i=[d.on("error",t=>{i.forEach(n=>n()),r(t)}),d.on("closed",t=>{i.forEach(n=>n()),r(t)})];return()=>i.forEach(t=>t())}let I,x=0,L,N=!1,M=0,J=!1;async function V(){clearTimeout(L);let[r,i]=await(I??(I=new Promise((a,c)=>(async()=>{if(N){if(await ce(M),!x)return I=void 0,c({code:1e3,reason:"All Subscriptions Gone"});M++}d.emit("connecting",N);let o=new S(typeof s=="function"?await s():s,Z),w,k;function W(){isFinite(A)&&A>0&&(clearTimeout(k),k=setTimeout(()=>{o.readyState===S.OPEN&&(o.send(O({type:m.Ping})),d.emit("ping",!1,void 0))},A))}C(l=>{I=void 0,clearTimeout(w),clearTimeout(k),c(l),l instanceof _&&(o.close(4499,"Terminated"),o.onerror=null,o.onclose=null)}),o.onerror=l=>d.emit("error",l),o.onclose=l=>d.emit("closed",l),o.onopen=async()=>{try{d.emit("opened",o);let l=typeof g=="function"?await g():g;if(o.readyState!==S.OPEN)return;o.send(O(l?{type:m.ConnectionInit,payload:l}:{type:m.ConnectionInit},q)),isFinite(F)&&F>0&&(w=setTimeout(()=>{o.close(f.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},F)),W()}catch(l){d.emit("error",l),o.close(f.InternalClientError,D(l instanceof Error?l.message:String(l),"Internal client error"))}};let R=!1;o.onmessage=({data:l})=>{try{let u=ee(l,de);if(d.emit("message",u),u.type==="ping"||u.type==="pong"){d.emit(u.type,!0,u.payload),u.type==="pong"?W():$||(o.send(O(u.payload?{type:m.Pong,payload:u.payload}:{type:m.Pong},q)),d.emit("pong",!1,u.payload));return}if(R)return;if(u.type!==m.ConnectionAck)throw new Error(`First message cannot be of type ${u.type}`);clearTimeout(w),R=!0,d.emit("connected",o,u.payload,N),N=!1,M=0;let X=new Promise((Ie,le)=>C(le));X.catch(()=>{}),a([o,X])}catch(u){o.onmessage=null,d.emit("error",u),o.close(f.BadResponse,D(u instanceof Error?u.message:String(u),"Bad response"))}}})())));r.readyState===S.CLOSING&&await i;let t=()=>{},n=new Promise(a=>t=a);return[r,t,new Promise((a,c)=>{let o=C(c);r.readyState!==S.OPEN&&i.catch(c),n.then(()=>{if(o(),!x){let w=()=>r.close(1e3,"Normal Closure");isFinite(b)&&b>0?(clearTimeout(L),L=setTimeout(()=>{!x&&r.readyState===S.OPEN&&w()},b)):w()}a()})})]}function Y(r){if(j(r)&&(fe(r.code)||[f.InternalServerError,f.InternalClientError,f.BadRequest,f.BadResponse,f.Unauthorized,f.SubprotocolNotAcceptable,f.SubscriberAlreadyExists,f.TooManyInitialisationRequests].includes(r.code)))throw r;if(J)return!1;if(j(r)&&r.code===1e3)return x>0;if(!Q||M>=Q||!ue(r))throw r;return N=!0}P||(async()=>{for(x++;;)try{let[,,r]=await V();await r}catch(r){try{if(!Y(r))return}catch(i){return h?.(i)}}})();function K(r,i){let t=pe(r),n=!1,a=!1,c=()=>{x--,n=!0};return(async()=>{for(x++;;)try{let[o,w,k]=await V();if(n)return k.catch(()=>{}),w();let W=d.onMessage(t,R=>{if(!n)switch(R.type){case m.Next:{i.next(R.payload);return}case m.Error:{a=!0,n=!0,i.error(R.payload),c();return}case m.Complete:{n=!0,c();return}}});o.send(O({id:t,type:m.Subscribe,payload:r},q)),c=()=>{!n&&o.readyState===S.OPEN&&o.send(O({id:t,type:m.Complete},q)),x--,n=!0,w()},await k.finally(W);return}catch(o){if(!Y(o))return}})().then(()=>{a||i.complete()}).catch(o=>{i.error(o)}),()=>{n||c()}}return{on:d.on,subscribe:K,iterate(r){let i=[],t={done:!1,error:null,resolve:()=>{}},n=K(r,{next(c){i.push(c),t.resolve()},error(c){t.done=!0,t.error=c,t.resolve()},complete(){t.done=!0,t.resolve()}}),a=(async function*(){for(;;){for(i.length||await new Promise(o=>t.resolve=o);i.length;)yield i.shift();if(t.error)throw t.error;if(t.done)return}})();return a.throw=async c=>(t.done||(t.done=!0,t.error=c,t.resolve()),n(),{done:!0,value:void 0}),a.return=async()=>(n(),{done:!0,value:void 0}),a},async dispose(){if(J=!0,clearTimeout(L),I){let[r]=await I;r.close(1e3,"Normal Closure")}},terminate(){I&&d.emit("closed",new _)}}}var _=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function j(e){return E(e)&&"code"in e&&"reason"in e}function fe(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function me(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}function re(e){addEventListener("pagehide",e),addEventListener("pageshow",({persisted:s})=>s&&location.reload())}var ne=[`# Run with the play button or Ctrl-Enter.
# The book on the left opens the docs.
#
# These tabs use the data of --demo.
# To send a credential, put under Headers:
# {"Authorization": "Bearer <token>"}

query TopTen {
  leaderboard(id: "arena") {
    standings {
      totalCount
      # Appends u87, who is further down.
      top(first: 10, viewerId: "u87") {
        rank
        score
        isViewer
        user {
          name
          avatarUrl
        }
      }
    }
  }
}
`,`mutation SubmitScore {
  submitScore(input: {
    leaderboardId: "arena"
    userId: "u87"
    score: 250
  }) {
    previousRank
    entry {
      rank
      score
    }
  }
}
`,`# Run this, then submit a score from
# the console in another window.

subscription LiveStandings {
  standings(leaderboardId: "arena") {
    top(first: 3, viewerId: "u87") {
      rank
      score
      user {
        name
      }
    }
  }
}
`,`query RecentlyViewed {
  history(userId: "u87") {
    totalCount
    views(first: 5) {
      nodes {
        itemId
        viewedAt
        item {
          title
        }
      }
    }
  }
}
`];var B=()=>Object.keys(localStorage).filter(e=>e.startsWith("graphiql:"));function oe(e,s){/:(headers|shouldPersistHeaders)$/.test(e)?localStorage.removeItem(e):/:(queries|favorites|tabState)$/.test(e)?localStorage.setItem(e,ge(s)):localStorage.setItem(e,s)}function ge(e){try{return JSON.stringify(JSON.parse(e,(s,g)=>["headers","hash"].includes(s)?void 0:g))}catch{return""}}var z={getItem:e=>localStorage.getItem(e),setItem:oe,removeItem:e=>localStorage.removeItem(e),clear:()=>B().forEach(z.removeItem),get length(){return B().length}};function ie(){try{for(let e of B())oe(e,localStorage.getItem(e)??"")}catch{}}var ae=new URL("/graphql",location.href).href,he=1e3,we=4403,be={message:"The server refused the credential under Headers: it is wrong, or has expired.",extensions:{code:"UNAUTHENTICATED"}},se=e=>e instanceof CloseEvent&&e.code===we;function G(e){document.getElementById("connection")?.replaceChildren(e)}function xe(e){let s=!0,g=te({url:ae.replace(/^http/,"ws"),connectionParams:e,retryAttempts:Number.POSITIVE_INFINITY,shouldRetry:h=>!se(h),retryWait(){return s&&G("The server does not answer. Reconnecting\u2026"),new Promise(h=>setTimeout(h,he))},on:{connected:()=>G("")}});return{subscribe:(h,b)=>{let A=g.subscribe(h,{...b,error($){if(G(""),!se($))return b.error($);b.next({errors:[be]}),b.complete()}});return()=>{s=!1,G(""),A()}}}}ie();var{React:Ee,ReactDOM:Se,GraphiQL:U}=window;if(U){document.getElementById("editor-styles")?.removeAttribute("media");let e=(g,P)=>{let h=xe(P?.headers);return U.createFetcher({url:ae,wsClient:h,enableIncrementalDelivery:!1})(g,P)},s=Se.createRoot(document.getElementById("graphiql"));s.render(Ee.createElement(U,{fetcher:e,defaultTabs:ne.map(g=>({query:g})),shouldPersistHeaders:!1,storage:z})),re(()=>s.unmount())}
